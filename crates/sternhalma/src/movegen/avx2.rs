//! The generator's lanes as one AVX2 register.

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
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Kernels(()))
    }

    #[inline]
    pub fn generate(self, mover: &Mover, moves: &mut Moves) {
        // SAFETY: `self` exists, so the features were detected.
        unsafe { generate(mover, moves) }
    }

    pub fn count_replies(self, moves: &Moves, ends: HoleSet, replier: &Mover) -> u64 {
        // SAFETY: `self` exists, so the features were detected.
        unsafe { count_replies(moves, ends, replier) }
    }
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn generate(mover: &Mover, moves: &mut Moves) {
    flood::generate::<Vector>(mover, moves);
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn count_replies(moves: &Moves, ends: HoleSet, replier: &Mover) -> u64 {
    flood::count_replies::<Vector>(moves, ends, replier)
}

#[derive(Clone, Copy)]
struct Vector(__m256i);

macro_rules! avx2 {
    ($instructions:expr) => {
        // SAFETY: `Vector` is private, and is used only by the two functions above, which need AVX2.
        unsafe { $instructions }
    };
}

operator!(BitAnd, bitand, |a, b| Vector(avx2!(_mm256_and_si256(
    a.0, b.0
))));
operator!(BitOr, bitor, |a, b| Vector(avx2!(_mm256_or_si256(
    a.0, b.0
))));
operator!(BitXor, bitxor, |a, b| Vector(avx2!(_mm256_xor_si256(
    a.0, b.0
))));
operator!(Sub, sub, |a, b| Vector(avx2!(_mm256_andnot_si256(
    b.0, a.0
))));

impl Lanes for Vector {
    #[inline(always)]
    fn load(set: &HoleSet) -> Self {
        // SAFETY: both types are 256 bits, and every pattern is valid in each.
        Vector(unsafe { transmute::<[u64; 4], __m256i>(set.0) })
    }

    #[inline(always)]
    fn store(self) -> HoleSet {
        // SAFETY: both types are 256 bits, and every pattern is valid in each.
        HoleSet(unsafe { transmute::<__m256i, [u64; 4]>(self.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn up<const BITS: i32>(self) -> Self {
        Vector(avx2!(_mm256_slli_epi64::<BITS>(self.0)))
    }

    #[inline(always)]
    fn down<const BITS: i32>(self) -> Self {
        Vector(avx2!(_mm256_srli_epi64::<BITS>(self.0)))
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & Vector(avx2!(_mm256_sub_epi64(_mm256_setzero_si256(), self.0)))
    }

    #[inline(always)]
    fn beside(self) -> [Self; 3] {
        avx2!({
            let east = _mm256_shuffle_epi32::<0b01_00_11_10>(self.0);
            let south_east = _mm256_permute4x64_epi64::<0b01_00_11_10>(self.0);
            let south_west = _mm256_permute4x64_epi64::<0b00_01_10_11>(self.0);
            let south_west = _mm256_sllv_epi64(south_west, _mm256_setr_epi64x(1, 0, 0, 0));
            [
                Vector(_mm256_srlv_epi64(east, _mm256_setr_epi64x(0, 1, 0, 1))),
                Vector(_mm256_srlv_epi64(
                    south_east,
                    _mm256_setr_epi64x(0, 0, 8, 8),
                )),
                Vector(_mm256_srlv_epi64(
                    south_west,
                    _mm256_setr_epi64x(0, 0, 7, 8),
                )),
            ]
        })
    }

    #[inline(always)]
    fn add_counts<const SETS: usize>(self, sets: [Self; SETS]) -> Self {
        avx2!({
            let bits_in_nibble = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
            ));
            let nibbles = Vector(_mm256_set1_epi8(0x0f));
            let mut bytes = _mm256_setzero_si256();
            for set in sets {
                let low = _mm256_shuffle_epi8(bits_in_nibble, (set & nibbles).0);
                let high = _mm256_shuffle_epi8(bits_in_nibble, (set.down::<4>() & nibbles).0);
                bytes = _mm256_add_epi8(bytes, _mm256_add_epi8(low, high));
            }
            let counts = _mm256_sad_epu8(bytes, _mm256_setzero_si256());
            Vector(_mm256_add_epi64(self.0, counts))
        })
    }
}
