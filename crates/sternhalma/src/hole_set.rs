//! Sets of holes as bitboards.

use std::{
    fmt,
    ops::{BitAnd, BitOr, BitXor, Not, Sub},
};

use crate::Hole;

/// A set of holes. It is iterated in an order that is fixed, but is not the order of reading.
///
/// ```
/// use sternhalma::{Corner, HoleSet, Rules};
///
/// let goal = Rules::default().goal(Corner::One);
/// assert_eq!(goal.len(), 10);
/// assert!(goal.contains("q1".parse()?));
/// assert_eq!(goal | !goal, HoleSet::ALL);
/// # Ok::<(), sternhalma::ParseHoleError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(align(32))]
pub struct HoleSet(pub(crate) [u64; 4]);

/// Setting one bit in place would stall the vector load that follows it, so bits come from here.
static SINGLES: [HoleSet; 256] = {
    let mut table = [HoleSet::EMPTY; 256];
    let mut slot = 0;
    while slot < table.len() {
        table[slot].0[slot / 64] = 1 << (slot % 64);
        slot += 1;
    }
    table
};

/// The set of the holes for which a condition holds, in a constant.
macro_rules! holes_where {
    (|$hole:ident| $condition:expr) => {{
        let (mut set, mut index) = ($crate::HoleSet::EMPTY, 0);
        while index < $crate::Hole::COUNT {
            let $hole = $crate::Hole::ALL[index];
            if $condition {
                set = set.with($hole);
            }
            index += 1;
        }
        set
    }};
}
pub(crate) use holes_where;

impl HoleSet {
    /// No holes.
    pub const EMPTY: HoleSet = HoleSet([0; 4]);

    /// The whole board.
    pub const ALL: HoleSet = holes_where!(|_hole| true);

    /// This set and one more hole.
    #[inline]
    #[must_use]
    pub const fn with(self, hole: Hole) -> HoleSet {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, SINGLES[hole.slot()].0);
        HoleSet([a | e, b | f, c | g, d | h])
    }

    /// Whether the hole is in the set.
    #[inline]
    pub const fn contains(&self, hole: Hole) -> bool {
        self.0[hole.slot() / 64] >> (hole.slot() % 64) & 1 == 1
    }

    /// The number of holes.
    #[inline]
    pub const fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    /// Whether there are no holes.
    #[inline]
    pub const fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    /// The holes, one at a time.
    #[inline]
    pub fn iter(self) -> Holes {
        let has_any = |class: usize| u32::from(self.0[class] != 0);
        let [a, b, c, d] = [has_any(0), has_any(1), has_any(2), has_any(3)];
        Holes {
            words: self.0,
            classes_left: a | b << 1 | c << 2 | d << 3,
        }
    }

    /// The holes in the order of reading.
    pub(crate) fn sorted(self) -> impl Iterator<Item = Hole> {
        let mut indices = (self.iter()).fold(0u128, |indices, hole| indices | 1 << hole.index());
        std::iter::from_fn(move || {
            let hole = *Hole::ALL.get(indices.trailing_zeros() as usize)?;
            indices &= indices - 1;
            Some(hole)
        })
    }

    #[inline(always)]
    fn zip(self, other: HoleSet, operation: impl Fn(u64, u64) -> u64) -> HoleSet {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        HoleSet([
            operation(a, e),
            operation(b, f),
            operation(c, g),
            operation(d, h),
        ])
    }
}

static NEIGHBOURS: [HoleSet; Hole::COUNT] = {
    let mut table = [HoleSet::EMPTY; Hole::COUNT];
    let mut entry = 0;
    while entry < Hole::COUNT * 6 {
        if let Some(next) = Hole::ALL[entry / 6].along(entry % 6, 1) {
            table[entry / 6] = table[entry / 6].with(next);
        }
        entry += 1;
    }
    table
};

impl Hole {
    /// The holes one step away.
    #[inline]
    pub const fn neighbours(self) -> HoleSet {
        NEIGHBOURS[self.index()]
    }

    /// Where a short hop from here over one of these pegs would land, whether or not that is free.
    ///
    /// ```
    /// use sternhalma::{Hole, HoleSet};
    ///
    /// let [from, over, to] = ["c1", "d1", "e5"].map(|name| name.parse::<Hole>().unwrap());
    /// assert_eq!(from.hops_over(over.into()), HoleSet::from(to));
    /// ```
    pub fn hops_over(self, pegs: HoleSet) -> HoleSet {
        let beside = self.neighbours() & pegs;
        beside.iter().filter_map(|peg| self.beyond(peg)).collect()
    }
}

impl From<Hole> for HoleSet {
    #[inline]
    fn from(hole: Hole) -> Self {
        SINGLES[hole.slot()]
    }
}

impl BitAnd for HoleSet {
    type Output = HoleSet;

    #[inline]
    fn bitand(self, other: HoleSet) -> HoleSet {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for HoleSet {
    type Output = HoleSet;

    #[inline]
    fn bitor(self, other: HoleSet) -> HoleSet {
        self.zip(other, |a, b| a | b)
    }
}

impl BitXor for HoleSet {
    type Output = HoleSet;

    #[inline]
    fn bitxor(self, other: HoleSet) -> HoleSet {
        self.zip(other, |a, b| a ^ b)
    }
}

impl Sub for HoleSet {
    type Output = HoleSet;

    #[inline]
    fn sub(self, other: HoleSet) -> HoleSet {
        self.zip(other, |a, b| a & !b)
    }
}

impl Not for HoleSet {
    type Output = HoleSet;

    #[inline]
    fn not(self) -> HoleSet {
        HoleSet::ALL - self
    }
}

impl FromIterator<Hole> for HoleSet {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        holes.into_iter().fold(HoleSet::EMPTY, HoleSet::with)
    }
}

impl IntoIterator for HoleSet {
    type Item = Hole;
    type IntoIter = Holes;

    #[inline]
    fn into_iter(self) -> Holes {
        self.iter()
    }
}

impl fmt::Debug for HoleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.sorted()).finish()
    }
}

/// The iterator over a [`HoleSet`].
#[derive(Clone, Debug)]
pub struct Holes {
    words: [u64; 4],
    /// A bit for each word that is not empty, which spares a hard-to-predict branch for each.
    classes_left: u32,
}

impl Iterator for Holes {
    type Item = Hole;

    #[inline]
    fn next(&mut self) -> Option<Hole> {
        if self.classes_left == 0 {
            return None;
        }
        let class = self.classes_left.trailing_zeros() as usize % 4;
        let word = self.words[class];
        self.words[class] = word & word.wrapping_sub(1);
        self.classes_left ^= u32::from(self.words[class] == 0) << class;
        Some(Hole::from_bit(class, word.trailing_zeros()))
    }
}
