//! The network's arithmetic in AVX2.

#![expect(unsafe_code, reason = "vector instructions, chosen at run time")]

use std::arch::x86_64::*;

use super::{
    accumulator::{Accumulator, Request},
    kernels::Kernel,
    weights::{HIDDEN_ONE, Layer, WIDTH},
};

/// Proof that the processor has the instructions that this module uses.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1")).then_some(Avx2(()))
    }

    #[inline]
    pub fn serve(self, accumulator: &mut Accumulator, request: Request) {
        #[target_feature(enable = "avx2,bmi1")]
        fn serve(kernel: Avx2, accumulator: &mut Accumulator, request: Request) {
            accumulator.serve(kernel, request);
        }
        // SAFETY: `self` exists, so the features were detected.
        unsafe { serve(self, accumulator, request) }
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn output(self, sums: &[Layer], off: &[&Layer], on: &[&Layer], weights: &Layer) -> i32 {
        let weights = vectors(weights);
        // SAFETY: `self` exists, so AVX2 was detected.
        unsafe {
            let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(HIDDEN_ONE as i16));
            let mut lanes = zero;
            for ((sums, off), on) in sums.iter().zip(off).zip(on) {
                let (sums, off, on) = (vectors(sums), vectors(off), vectors(on));
                for part in 0..WIDTH / 16 {
                    let sum = _mm256_add_epi16(_mm256_sub_epi16(sums[part], off[part]), on[part]);
                    let active = _mm256_min_epi16(_mm256_max_epi16(sum, zero), one);
                    let weighted = _mm256_mullo_epi16(active, weights[part]);
                    lanes = _mm256_add_epi32(lanes, _mm256_madd_epi16(weighted, active));
                }
            }
            let four = _mm_add_epi32(
                _mm256_castsi256_si128(lanes),
                _mm256_extracti128_si256::<1>(lanes),
            );
            let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b11_10>(four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<0b01>(two)))
        }
    }
}

#[inline(always)]
fn vectors(layer: &Layer) -> &[__m256i; WIDTH / 16] {
    // SAFETY: a layer has that size and a stricter alignment, and every pattern is a valid vector.
    unsafe { &*std::ptr::from_ref(layer).cast() }
}
