//! The evaluation: small quantised networks with one hidden layer.
//!
//! The inputs are the pegs, as seen by a player who has just moved. A move changes two of them, so
//! the hidden layer's sums are updated rather than recomputed. The output is a weighted sum of the
//! squares of those sums, each first clamped to 0..=1, plus a linear term for each peg.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod evaluator;
mod kernels;
mod seating;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use evaluator::{Evaluator, Scored};
pub(crate) use seating::{Networks, Seating, input};

/// Scores are in hundredths of a move.
pub(crate) const MOVE: i32 = 100;

/// The hidden sum that stands for 1.
pub(crate) const HIDDEN_ONE: i32 = 255;

/// The output weight that stands for one move. Weights stay within ±127, so that one of them
/// times a clamped sum fits 16 bits.
pub(crate) const OUTPUT_ONE: i32 = 64;

/// The linear weight that stands for one move.
pub(crate) const LINEAR_ONE: i32 = 8 * MOVE;

/// The number of hidden units.
pub(crate) const WIDTH: usize = 256;

/// A number for each hidden unit.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Layer([i16; WIDTH]);

/// The weights of one network. The last input is always on, and so holds the biases.
pub(crate) struct Network {
    hidden: Vec<Layer>,
    output: Layer,
    linear: Vec<i16>,
}

impl Network {
    /// Takes each input's hidden weights, then the output weights, then each input's linear weight.
    pub fn new(weights: &[i16], seating: Seating) -> Network {
        let (layers, linear) = weights.split_at((seating.inputs() + 1) * WIDTH);
        let mut hidden: Vec<Layer> = layers.as_chunks().0.iter().copied().map(Layer).collect();
        let output = hidden.remove(seating.inputs());
        Network {
            hidden,
            output,
            linear: linear.to_vec(),
        }
    }

    /// An input's hidden weights and its linear weight.
    #[inline(always)]
    fn row(&self, input: u16) -> (&Layer, i32) {
        (
            &self.hidden[usize::from(input)],
            self.linear[usize::from(input)].into(),
        )
    }
}

/// The weights in a file, which holds them as little-endian pairs of bytes.
pub(crate) fn weights_in(file: &[u8]) -> Vec<i16> {
    file.as_chunks()
        .0
        .iter()
        .copied()
        .map(i16::from_le_bytes)
        .collect()
}
