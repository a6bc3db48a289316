//! The network's arithmetic, in portable form.

use super::weights::{HIDDEN_ONE, Layer, WIDTH};

/// The one step that has a vector twin. The compiler vectorises the rest by itself.
pub(super) trait Kernel: Copy {
    /// The output's raw sum, when `row` is added to the hidden `sums`.
    fn output(self, sums: &Layer, row: &Layer, weights: &Layer) -> i32;
}

#[derive(Clone, Copy)]
#[cfg_attr(target_feature = "simd128", expect(dead_code))]
pub(super) struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn output(self, sums: &Layer, row: &Layer, weights: &Layer) -> i32 {
        let mut total = 0i32;
        for unit in 0..WIDTH {
            let active = sums.0[unit]
                .wrapping_add(row.0[unit])
                .clamp(0, HIDDEN_ONE as i16);
            let weighted = active.wrapping_mul(weights.0[unit]);
            total = total.wrapping_add(i32::from(weighted) * i32::from(active));
        }
        total
    }
}

impl Layer {
    pub(super) const ZERO: Layer = Layer([0; WIDTH]);

    #[inline(always)]
    pub(super) fn exchange(&mut self, off: &Layer, on: &Layer) {
        for unit in 0..WIDTH {
            self.0[unit] = self.0[unit]
                .wrapping_sub(off.0[unit])
                .wrapping_add(on.0[unit]);
        }
    }

    #[inline(always)]
    pub(super) fn set_to_difference(&mut self, sums: &Layer, off: &Layer) {
        for unit in 0..WIDTH {
            self.0[unit] = sums.0[unit].wrapping_sub(off.0[unit]);
        }
    }
}
