//! The generator's lanes as two of WebAssembly's vectors. A browser test holds searches with them
//! equal to the native program's.

use std::arch::wasm32::*;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

use super::lanes::Lanes;
use crate::HoleSet;

#[derive(Clone, Copy)]
pub(super) struct Vectors(v128, v128);

macro_rules! operator {
    ($name:ident, $method:ident, $instruction:ident) => {
        impl $name for Vectors {
            type Output = Vectors;

            #[inline(always)]
            fn $method(self, other: Vectors) -> Vectors {
                Vectors($instruction(self.0, other.0), $instruction(self.1, other.1))
            }
        }
    };
}

operator!(BitAnd, bitand, v128_and);
operator!(BitOr, bitor, v128_or);
operator!(BitXor, bitxor, v128_xor);
operator!(Sub, sub, v128_andnot);

impl Lanes for Vectors {
    #[inline(always)]
    fn load(&HoleSet([a, b, c, d]): &HoleSet) -> Self {
        Vectors(u64x2(a, b), u64x2(c, d))
    }

    #[inline(always)]
    fn store(self) -> HoleSet {
        HoleSet([
            u64x2_extract_lane::<0>(self.0),
            u64x2_extract_lane::<1>(self.0),
            u64x2_extract_lane::<0>(self.1),
            u64x2_extract_lane::<1>(self.1),
        ])
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(v128_or(self.0, self.1))
    }

    #[inline(always)]
    fn up<const BITS: i32>(self) -> Self {
        let bits = BITS as u32;
        Vectors(u64x2_shl(self.0, bits), u64x2_shl(self.1, bits))
    }

    #[inline(always)]
    fn down<const BITS: i32>(self) -> Self {
        let bits = BITS as u32;
        Vectors(u64x2_shr(self.0, bits), u64x2_shr(self.1, bits))
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & Vectors(i64x2_neg(self.0), i64x2_neg(self.1))
    }

    #[inline(always)]
    fn beside(self) -> [Self; 3] {
        let [a, b, c] = self.store().beside();
        [Self::load(&a), Self::load(&b), Self::load(&c)]
    }

    #[inline(always)]
    fn count<const SETS: usize>(sets: [Self; SETS]) -> u64 {
        HoleSet::count(sets.map(Self::store))
    }
}
