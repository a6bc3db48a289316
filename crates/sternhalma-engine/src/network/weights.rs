//! The weights of a network, and the scales of their whole numbers.

use std::sync::LazyLock;

use super::{
    kind::{MOST_VIEWS, NetworkKind},
    score::MOVE,
};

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

/// What an input adds to each view's hidden sums, and to the linear term of all views together.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub hidden: [&'a Layer; MOST_VIEWS],
    pub linear: i32,
}

/// The last input is always on, and so holds the biases.
pub(super) struct Layers {
    hidden: Vec<Layer>,
    pub(super) output: Layer,
    /// For each input, its mirror image and its linear term.
    inputs: Vec<(u16, i32)>,
}

impl Layers {
    fn new(weights: &[i16], kind: NetworkKind) -> Layers {
        let (layers, linear) = weights.split_at((kind.inputs() + 1) * WIDTH);
        let mut hidden: Vec<Layer> = layers.as_chunks().0.iter().copied().map(Layer).collect();
        let output = hidden.remove(kind.inputs());
        let describe = |input| {
            let views = [input, kind.mirrored(input)];
            let weight = |&input: &u16| i32::from(linear[usize::from(input)]);
            (views[1], views[..kind.views()].iter().map(weight).sum())
        };
        Layers {
            hidden,
            output,
            inputs: (0..kind.inputs() as u16).map(describe).collect(),
        }
    }

    #[inline(always)]
    pub(super) fn rows(&self, input: u16) -> Rows<'_> {
        let (mirrored, linear) = self.inputs[usize::from(input)];
        Rows {
            hidden: [
                &self.hidden[usize::from(input)],
                &self.hidden[usize::from(mirrored)],
            ],
            linear,
        }
    }
}
