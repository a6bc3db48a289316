//! How each network is made.

use sternhalma::Players;
use sternhalma_engine::internals::{NetworkKind, Variant};

/// A spell of playing and learning by turns.
pub struct Stage {
    pub positions: usize,
    /// It plays and learns this many times. Values work back from the end of the game a little each
    /// round, so a new network needs thousands.
    pub rounds: usize,
    /// The search for each move.
    pub nodes: u64,
    /// How often each position is learnt from, on average.
    pub epochs: usize,
    /// The learning rate at first. It falls to nearly nothing.
    pub rate: f32,
}

const fn stage(millions: usize, rounds: usize, nodes: u64, epochs: usize, rate: f32) -> Stage {
    Stage {
        positions: millions * 1_000_000,
        rounds,
        nodes,
        epochs,
        rate,
    }
}

/// The network that this one starts as, unless it starts from nothing.
pub fn parent(kind: NetworkKind) -> Option<NetworkKind> {
    let variant = Variant::Standard;
    (kind.players != Players::One && kind.variant != variant)
        .then_some(NetworkKind { variant, ..kind })
}

/// Each stage goes on from the one before.
pub fn stages(kind: NetworkKind) -> Vec<Stage> {
    use {Players::*, Variant::*};
    match (kind.players, kind.variant) {
        (One, Standard) => vec![stage(12, 4000, 1, 3, 2e-3), stage(6, 4000, 12, 6, 2e-3)],
        (One, FifteenPegs) => vec![stage(20, 4000, 1, 3, 3e-3)],
        (One, _) => vec![stage(12, 4000, 1, 3, 3e-3)],
        (Two, Standard) => vec![
            stage(20, 4000, 1, 2, 2e-3),
            stage(12, 4000, 20, 6, 1.5e-3),
            stage(56, 10_000, 30, 4, 1.3e-3),
        ],
        (Two, FifteenPegs) => vec![stage(8, 4000, 1, 3, 3e-3), stage(5, 2000, 20, 6, 1.5e-3)],
        (Two, _) => vec![stage(8, 4000, 1, 3, 3e-3), stage(3, 2000, 20, 6, 1.5e-3)],
        (Three, Standard) => vec![stage(50, 4000, 1, 3, 3e-3)],
        (_, Standard) => vec![stage(80, 4000, 1, 3, 3e-3)],
        (_, _) => vec![stage(12, 4000, 1, 3, 3e-3)],
    }
}
