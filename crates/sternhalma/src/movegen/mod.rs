//! Move generation. Short hops are flooded through bitboards, with vector instructions where the
//! processor has them; long hops are walked hole by hole.

/// Implements an operator for a module's `Vector`.
#[cfg(any(target_arch = "x86_64", target_feature = "simd128"))]
macro_rules! operator {
    ($name:ident, $method:ident, |$a:ident, $b:ident| $instruction:expr) => {
        impl $name for Vector {
            type Output = Vector;

            #[inline(always)]
            fn $method(self, other: Vector) -> Vector {
                let ($a, $b) = (self, other);
                $instruction
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod flood;
mod lanes;
mod mover;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(test)]
mod tests;

pub(crate) use mover::Mover;

use crate::{HoleSet, Hops, Moves};

/// The lanes that need no look at the processor.
#[cfg(target_feature = "simd128")]
type Baseline = simd128::Vector;
#[cfg(not(target_feature = "simd128"))]
type Baseline = HoleSet;

/// Adds each of the mover's pegs, with its destinations, to `moves`.
#[inline]
pub(crate) fn generate(mover: &Mover, moves: &mut Moves) {
    if mover.rules.hops() == Hops::Long {
        return mover.walk(moves);
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(kernels) = avx2::Kernels::detect() {
        return kernels.generate(mover, moves);
    }
    flood::generate::<Baseline>(mover, moves);
}

/// Whether this processor has what the AVX-512 kernel of [`perft`](crate::perft) needs.
pub fn counts_with_avx512() -> bool {
    #[cfg(target_arch = "x86_64")]
    return avx512::Kernels::detect().is_some();
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// The number of moves that `replier` has, summed over someone else's steps and chains that stop
/// in `ends`. The replier's rules must [need no filter](Mover::needs_no_filter).
pub(crate) fn count_replies(moves: &Moves, ends: HoleSet, replier: &Mover) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernels) = avx512::Kernels::detect() {
        return kernels.count_replies(moves, ends, replier);
    } else if let Some(kernels) = avx2::Kernels::detect() {
        return kernels.count_replies(moves, ends, replier);
    }
    flood::count_replies::<Baseline>(moves, ends, replier)
}
