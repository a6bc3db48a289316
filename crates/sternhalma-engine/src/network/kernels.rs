//! The network's arithmetic, in portable form.

use super::weights::{HIDDEN_ONE, Layer, WIDTH};

/// The compiler vectorises the provided step by itself, except when it optimises for size.
pub(super) trait Kernel: Copy {
    /// The output's raw sum, over all views, when one input of each goes off and another comes on.
    fn output(self, sums: &[Layer], off: &[&Layer], on: &[&Layer], weights: &Layer) -> i32;

    #[inline(always)]
    fn exchange(self, sums: &mut Layer, off: &Layer, on: &Layer) {
        for unit in 0..WIDTH {
            sums.0[unit] = sums.0[unit]
                .wrapping_sub(off.0[unit])
                .wrapping_add(on.0[unit]);
        }
    }
}

#[derive(Clone, Copy)]
#[cfg_attr(target_feature = "simd128", expect(dead_code))]
pub(super) struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn output(self, sums: &[Layer], off: &[&Layer], on: &[&Layer], weights: &Layer) -> i32 {
        let mut total = 0i32;
        for ((sums, off), on) in sums.iter().zip(off).zip(on) {
            for unit in 0..WIDTH {
                let active = sums.0[unit]
                    .wrapping_sub(off.0[unit])
                    .wrapping_add(on.0[unit])
                    .clamp(0, HIDDEN_ONE as i16);
                let weighted = active.wrapping_mul(weights.0[unit]);
                total = total.wrapping_add(i32::from(weighted) * i32::from(active));
            }
        }
        total
    }
}

impl Layer {
    pub(super) const ZERO: Layer = Layer([0; WIDTH]);
}
