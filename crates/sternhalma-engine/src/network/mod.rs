//! The evaluation: small quantised networks with one hidden layer.
//!
//! The inputs are the pegs, as seen by a player who has just moved. A move changes two of them, so
//! the hidden layer's sums are updated rather than recomputed. The output is a weighted sum of the
//! squares of those sums, each first clamped to 0..=1, plus a linear term for each peg.

mod accumulator;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod embedded;
mod evaluator;
mod file;
mod kernels;
mod kind;
mod score;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(test)]
mod tests;
mod weights;

#[cfg(all(feature = "host-weights", target_family = "wasm"))]
pub use embedded::WEIGHTS_SOURCE;
pub use embedded::{FILES, Networks};
pub use evaluator::Evaluator;
pub use file::{Weights, WeightsError, decode, encode};
pub use kind::{NetworkKind, Variant, input};
pub use score::{MOVE, Scored};
pub use weights::{HIDDEN_ONE, LINEAR_ONE, Network, OUTPUT_ONE, WIDTH};
