//! The generator's lanes as two of WebAssembly's vectors. A browser test holds searches with them
//! equal to the native program's.

use std::arch::wasm32::*;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

use super::lanes::Lanes;
use crate::HoleSet;

#[derive(Clone, Copy)]
pub(super) struct Vector(v128, v128);

macro_rules! on_both {
    ($instruction:ident, $a:ident, $b:ident) => {
        Vector($instruction($a.0, $b.0), $instruction($a.1, $b.1))
    };
}

operator!(BitAnd, bitand, |a, b| on_both!(v128_and, a, b));
operator!(BitOr, bitor, |a, b| on_both!(v128_or, a, b));
operator!(BitXor, bitxor, |a, b| on_both!(v128_xor, a, b));
operator!(Sub, sub, |a, b| on_both!(v128_andnot, a, b));

impl Lanes for Vector {
    #[inline(always)]
    fn load(&HoleSet([a, b, c, d]): &HoleSet) -> Self {
        Vector(u64x2(a, b), u64x2(c, d))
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
        Vector(u64x2_shl(self.0, bits), u64x2_shl(self.1, bits))
    }

    #[inline(always)]
    fn down<const BITS: i32>(self) -> Self {
        let bits = BITS as u32;
        Vector(u64x2_shr(self.0, bits), u64x2_shr(self.1, bits))
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & Vector(i64x2_neg(self.0), i64x2_neg(self.1))
    }

    #[inline(always)]
    fn beside(self) -> [Self; 3] {
        let [a, b, c] = self.store().beside();
        [Self::load(&a), Self::load(&b), Self::load(&c)]
    }

    #[inline(always)]
    fn add_counts<const SETS: usize>(self, sets: [Self; SETS]) -> Self {
        Self::load(&self.store().add_counts(sets.map(Self::store)))
    }
}
