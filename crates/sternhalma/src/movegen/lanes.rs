//! The operations that flooding needs on four 64-bit lanes, one for each class of holes, and their
//! portable form.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use crate::HoleSet;

pub(super) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Sub<Output = Self>
{
    /// How many positions lie side by side, each in four lanes.
    const POSITIONS: usize = 1;

    /// The same set for each position.
    fn load(set: &HoleSet) -> Self;

    #[inline(always)]
    fn load_each(sets: &[HoleSet]) -> Self {
        Self::load(&sets[0])
    }

    /// The first position's set.
    fn store(self) -> HoleSet;

    fn is_zero(self) -> bool;

    fn up<const BITS: i32>(self) -> Self;

    fn down<const BITS: i32>(self) -> Self;

    /// The lowest bit of each lane.
    fn lowest(self) -> Self;

    /// For the first three directions, the holes whose neighbour that way is in the set.
    fn beside(self) -> [Self; 3];

    /// Adds to each lane the number of bits in that lane of the sets. There may be up to 31 of them.
    fn add_counts<const SETS: usize>(self, sets: [Self; SETS]) -> Self;

    #[inline(always)]
    fn sum(self) -> u64 {
        self.store().0.iter().sum()
    }
}

impl Lanes for HoleSet {
    #[inline(always)]
    fn load(set: &HoleSet) -> Self {
        *set
    }

    #[inline(always)]
    fn store(self) -> HoleSet {
        self
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.is_empty()
    }

    #[inline(always)]
    fn up<const BITS: i32>(self) -> Self {
        HoleSet(self.0.map(|word| word << BITS))
    }

    #[inline(always)]
    fn down<const BITS: i32>(self) -> Self {
        HoleSet(self.0.map(|word| word >> BITS))
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        HoleSet(self.0.map(|word| word & word.wrapping_neg()))
    }

    #[inline(always)]
    fn beside(self) -> [Self; 3] {
        let [a, b, c, d] = self.0;
        [
            HoleSet([b, a >> 1, d, c >> 1]),
            HoleSet([c, d, a >> 8, b >> 8]),
            HoleSet([d << 1, c, b >> 7, a >> 8]),
        ]
    }

    #[inline(always)]
    fn add_counts<const SETS: usize>(mut self, sets: [Self; SETS]) -> Self {
        for set in sets {
            for (count, lane) in self.0.iter_mut().zip(set.0) {
                *count += u64::from(lane.count_ones());
            }
        }
        self
    }
}
