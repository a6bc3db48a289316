//! The network's arithmetic in WebAssembly's vectors. A browser test holds its searches equal to
//! the native program's.

use std::arch::wasm32::*;

use super::{
    kernels::Kernel,
    weights::{HIDDEN_ONE, Layer, WIDTH},
};

#[derive(Clone, Copy)]
pub(super) struct Simd128;

/// Runs `$step` for each vector of a layer. A build for size unrolls no loop by itself.
macro_rules! for_each_part {
    (|$part:ident| $step:block) => {
        for group in 0..WIDTH / 64 {
            for_each_part!(group, $part, $step, 0 1 2 3 4 5 6 7);
        }
    };
    ($group:ident, $part:ident, $step:block, $($offset:literal)*) => {
        $(let $part = 8 * $group + $offset; $step)*
    };
}

impl Kernel for Simd128 {
    #[inline(always)]
    fn output(self, sums: &[Layer], off: &[&Layer], on: &[&Layer], weights: &Layer) -> i32 {
        let (zero, one) = (i16x8_splat(0), i16x8_splat(HIDDEN_ONE as i16));
        let mut lanes = zero;
        for ((sums, off), on) in sums.iter().zip(off).zip(on) {
            for_each_part!(|part| {
                let change = i16x8_sub(vector(on, part), vector(off, part));
                let sum = i16x8_add(vector(sums, part), change);
                let active = i16x8_min(i16x8_max(sum, zero), one);
                let weighted = i16x8_mul(active, vector(weights, part));
                lanes = i32x4_add(lanes, i32x4_dot_i16x8(weighted, active));
            });
        }
        let two = i32x4_add(lanes, i32x4_shuffle::<2, 3, 0, 1>(lanes, lanes));
        i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
    }

    #[inline(always)]
    fn exchange(self, sums: &mut Layer, off: &Layer, on: &Layer) {
        for_each_part!(|part| {
            let change = i16x8_sub(vector(on, part), vector(off, part));
            set(sums, part, i16x8_add(vector(sums, part), change));
        });
    }
}

#[inline(always)]
fn vector(layer: &Layer, part: usize) -> v128 {
    bytemuck::cast(layer.0.as_chunks::<8>().0[part])
}

#[inline(always)]
fn set(layer: &mut Layer, part: usize, value: v128) {
    layer.0.as_chunks_mut::<8>().0[part] = bytemuck::cast(value);
}
