//! The lanes of two positions as one AVX-512 register. Flooding waits on each hop in turn, so the
//! second position is nearly free.

#![expect(unsafe_code, reason = "vector instructions, chosen at run time")]

use std::{
    arch::x86_64::*,
    mem::transmute,
    ops::{BitAnd, BitOr, BitXor, Sub},
};

use super::{Mover, flood, lanes::Lanes};
use crate::{HoleSet, Moves};

/// Proof that the processor has the instructions that this module uses.
#[derive(Clone, Copy)]
pub(super) struct Kernels(());

impl Kernels {
    #[inline]
    pub fn detect() -> Option<Kernels> {
        let found = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vpopcntdq")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Kernels(()))
    }

    pub fn count_replies(self, moves: &Moves, ends: HoleSet, replier: &Mover) -> u64 {
        // SAFETY: `self` exists, so the features were detected.
        unsafe { count_replies(moves, ends, replier) }
    }
}

#[target_feature(enable = "avx512f,avx512vpopcntdq,bmi1,popcnt")]
fn count_replies(moves: &Moves, ends: HoleSet, replier: &Mover) -> u64 {
    flood::count_replies::<Vector>(moves, ends, replier)
}

#[derive(Clone, Copy)]
struct Vector(__m512i);

macro_rules! avx512 {
    ($instructions:expr) => {
        // SAFETY: `Vector` is private, and is used only by the function above, which needs AVX-512.
        unsafe { $instructions }
    };
}

operator!(BitAnd, bitand, |a, b| Vector(avx512!(_mm512_and_si512(
    a.0, b.0
))));
operator!(BitOr, bitor, |a, b| Vector(avx512!(_mm512_or_si512(
    a.0, b.0
))));
operator!(BitXor, bitxor, |a, b| Vector(avx512!(_mm512_xor_si512(
    a.0, b.0
))));
operator!(Sub, sub, |a, b| Vector(avx512!(_mm512_andnot_si512(
    b.0, a.0
))));

#[inline(always)]
fn twice(lanes: [u64; 4]) -> __m512i {
    Vector::load(&HoleSet(lanes)).0
}

impl Lanes for Vector {
    const POSITIONS: usize = 2;

    #[inline(always)]
    fn load_each(sets: &[HoleSet]) -> Self {
        // SAFETY: both types are 512 bits, and every pattern is valid in each.
        Vector(unsafe { transmute::<[[u64; 4]; 2], __m512i>([sets[0].0, sets[1].0]) })
    }

    #[inline(always)]
    fn load(set: &HoleSet) -> Self {
        Self::load_each(&[*set; 2])
    }

    #[inline(always)]
    fn store(self) -> HoleSet {
        // SAFETY: both types are 512 bits, and every pattern is valid in each.
        HoleSet(unsafe { transmute::<__m512i, [[u64; 4]; 2]>(self.0) }[0])
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx512!(_mm512_test_epi64_mask(self.0, self.0)) == 0
    }

    #[inline(always)]
    fn up<const BITS: i32>(self) -> Self {
        Vector(avx512!(_mm512_sllv_epi64(self.0, twice([BITS as u64; 4]))))
    }

    #[inline(always)]
    fn down<const BITS: i32>(self) -> Self {
        Vector(avx512!(_mm512_srlv_epi64(self.0, twice([BITS as u64; 4]))))
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & Vector(avx512!(_mm512_sub_epi64(_mm512_setzero_si512(), self.0)))
    }

    #[inline(always)]
    fn beside(self) -> [Self; 3] {
        avx512!({
            let east = _mm512_permutex_epi64::<0b10_11_00_01>(self.0);
            let south_east = _mm512_permutex_epi64::<0b01_00_11_10>(self.0);
            let south_west = _mm512_permutex_epi64::<0b00_01_10_11>(self.0);
            let south_west = _mm512_sllv_epi64(south_west, twice([1, 0, 0, 0]));
            [
                Vector(_mm512_srlv_epi64(east, twice([0, 1, 0, 1]))),
                Vector(_mm512_srlv_epi64(south_east, twice([0, 0, 8, 8]))),
                Vector(_mm512_srlv_epi64(south_west, twice([0, 0, 7, 8]))),
            ]
        })
    }

    #[inline(always)]
    fn add_counts<const SETS: usize>(mut self, sets: [Self; SETS]) -> Self {
        for set in sets {
            self.0 = avx512!(_mm512_add_epi64(self.0, _mm512_popcnt_epi64(set.0)));
        }
        self
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        avx512!(_mm512_reduce_add_epi64(self.0)) as u64
    }
}
