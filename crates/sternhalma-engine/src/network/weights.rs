//! The weights of a network, and the scales of their whole numbers.

use std::sync::LazyLock;

use super::{kind::NetworkKind, score::MOVE};

/// The hidden sum that stands for 1.
pub const HIDDEN_ONE: i32 = 255;

/// The output weight that stands for one move. Weights stay within ±127, so that one of them
/// times a clamped sum fits 16 bits.
pub const OUTPUT_ONE: i32 = 64;

/// The linear weight that stands for one move.
pub const LINEAR_ONE: i32 = 8 * MOVE;

/// The number of hidden units.
pub const WIDTH: usize = 256;

/// A number for each hidden unit.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Layer(pub [i16; WIDTH]);

/// One network. It is unpacked when it is first used, so a browser does not wait for the race's
/// network before the first move.
pub struct Network(LazyLock<Layers, Box<dyn FnOnce() -> Layers + Send>>);

impl Network {
    /// Takes each input's hidden weights, then the output weights, then each input's linear weight.
    pub fn new(weights: &[i16], kind: NetworkKind) -> Network {
        let weights = weights.to_vec();
        Network::later(|| weights, kind)
    }

    pub(super) fn later(
        read: impl FnOnce() -> Vec<i16> + Send + 'static,
        kind: NetworkKind,
    ) -> Self {
        Network(LazyLock::new(Box::new(move || Layers::new(&read(), kind))))
    }

    pub(super) fn layers(&self) -> &Layers {
        &self.0
    }
}

/// The last input is always on, and so holds the biases.
pub(super) struct Layers {
    hidden: Vec<Layer>,
    pub(super) output: Layer,
    linear: Vec<i16>,
}

impl Layers {
    fn new(weights: &[i16], kind: NetworkKind) -> Layers {
        let (layers, linear) = weights.split_at((kind.inputs() + 1) * WIDTH);
        let mut hidden: Vec<Layer> = layers.as_chunks().0.iter().copied().map(Layer).collect();
        let output = hidden.remove(kind.inputs());
        Layers {
            hidden,
            output,
            linear: linear.to_vec(),
        }
    }

    /// An input's hidden weights and its linear weight.
    #[inline(always)]
    pub(super) fn row(&self, input: u16) -> (&Layer, i32) {
        (
            &self.hidden[usize::from(input)],
            self.linear[usize::from(input)].into(),
        )
    }
}
