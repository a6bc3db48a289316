//! The network's arithmetic in WebAssembly's vectors. A browser test holds its searches equal to
//! the native program's.

use std::arch::wasm32::*;

use super::{
    kernels::Kernel,
    weights::{HIDDEN_ONE, Layer, WIDTH},
};

#[derive(Clone, Copy)]
pub(super) struct Simd128;

impl Kernel for Simd128 {
    #[inline(always)]
    fn output(self, sums: &Layer, row: &Layer, weights: &Layer) -> i32 {
        let (zero, one) = (i16x8_splat(0), i16x8_splat(HIDDEN_ONE as i16));
        let mut lanes = zero;
        for part in 0..WIDTH / 8 {
            let sum = i16x8_add(vector(sums, part), vector(row, part));
            let active = i16x8_min(i16x8_max(sum, zero), one);
            let weighted = i16x8_mul(active, vector(weights, part));
            lanes = i32x4_add(lanes, i32x4_dot_i16x8(weighted, active));
        }
        let two = i32x4_add(lanes, i32x4_shuffle::<2, 3, 0, 1>(lanes, lanes));
        i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
    }
}

#[inline(always)]
fn vector(layer: &Layer, part: usize) -> v128 {
    bytemuck::cast(layer.0.as_chunks::<8>().0[part])
}
