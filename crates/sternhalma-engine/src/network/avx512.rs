//! The network's arithmetic in AVX-512.

#![expect(unsafe_code, reason = "vector instructions, chosen at run time")]

use std::arch::x86_64::*;

use super::{
    accumulator::{Accumulator, Request},
    kernels::Kernel,
    weights::{HIDDEN_ONE, Layer, WIDTH},
};

/// Proof that the processor has the instructions that this module uses.
#[derive(Clone, Copy)]
pub(super) struct Avx512(());

impl Avx512 {
    /// Asking for VBMI2 leaves out the first processors with AVX-512, which slow down when it is used.
    pub fn detect() -> Option<Avx512> {
        let found = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("bmi1");
        found.then_some(Avx512(()))
    }

    #[inline]
    pub fn serve(self, accumulator: &mut Accumulator, request: Request) {
        #[target_feature(enable = "avx512bw,bmi1")]
        fn serve(kernel: Avx512, accumulator: &mut Accumulator, request: Request) {
            accumulator.serve(kernel, request);
        }
        // SAFETY: `self` exists, so the features were detected.
        unsafe { serve(self, accumulator, request) }
    }
}

impl Kernel for Avx512 {
    #[inline(always)]
    fn output(self, sums: &[Layer], off: &[&Layer], on: &[&Layer], weights: &Layer) -> i32 {
        let weights = vectors(weights);
        // SAFETY: `self` exists, so AVX-512 was detected.
        unsafe {
            let (zero, one) = (_mm512_setzero_si512(), _mm512_set1_epi16(HIDDEN_ONE as i16));
            let mut lanes = zero;
            for ((sums, off), on) in sums.iter().zip(off).zip(on) {
                let (sums, off, on) = (vectors(sums), vectors(off), vectors(on));
                for part in 0..WIDTH / 32 {
                    let sum = _mm512_add_epi16(_mm512_sub_epi16(sums[part], off[part]), on[part]);
                    let active = _mm512_min_epi16(_mm512_max_epi16(sum, zero), one);
                    let weighted = _mm512_mullo_epi16(active, weights[part]);
                    lanes = _mm512_add_epi32(lanes, _mm512_madd_epi16(weighted, active));
                }
            }
            _mm512_reduce_add_epi32(lanes)
        }
    }
}

#[inline(always)]
fn vectors(layer: &Layer) -> &[__m512i; WIDTH / 32] {
    // SAFETY: a layer has that size and alignment, and every pattern is a valid vector.
    unsafe { &*std::ptr::from_ref(layer).cast() }
}
