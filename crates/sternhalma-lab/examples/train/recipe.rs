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
    let is_akin = matches!(kind.variant, Variant::FifteenPegs | Variant::LongHops);
    let variant = Variant::Standard;
    (is_akin && kind.players > Players::One).then_some(NetworkKind { variant, ..kind })
}

/// Each stage goes on from the one before.
pub fn stages(kind: NetworkKind) -> Vec<Stage> {
    use {Players::*, Variant::*};
    let first = |millions| stage(millions, 4000, 1, 3, 3e-3);
    let second = |millions| stage(millions, 4000, 1, 3, 1.5e-3);
    let nodes = if kind.players == Six { 80 } else { 60 };
    let searched = |millions| stage(millions, 2000, nodes, 4, 8e-4);
    match (kind.players, kind.variant) {
        (One, Standard) => vec![stage(12, 4000, 1, 3, 2e-3), stage(6, 4000, 12, 6, 2e-3)],
        (One, FifteenPegs) => vec![first(20)],
        (One, _) => vec![first(12)],
        (Two, Standard) => vec![
            stage(20, 4000, 1, 2, 2e-3),
            stage(12, 4000, 20, 6, 1.5e-3),
            stage(56, 10_000, 30, 4, 1.3e-3),
            stage(30, 6000, 150, 5, 7e-4),
        ],
        (Two, FifteenPegs) => vec![first(8), stage(5, 2000, 20, 6, 1.5e-3)],
        (Two, _) => vec![first(8), stage(3, 2000, 20, 6, 1.5e-3)],
        (Three, Standard) => vec![first(60), second(90), searched(8)],
        (Four, Standard) => vec![first(70), second(110), searched(8)],
        (_, Standard) => vec![first(80), second(130), searched(8)],
        (_, FifteenPegs) => vec![first(20), second(10), searched(7)],
        (_, LongHops) => vec![first(12), searched(5)],
        (Four, _) => vec![first(50), second(30), searched(14)],
        (_, TwoTeams) => vec![first(50), second(70), searched(15)],
        (_, _) => vec![first(50), searched(13)],
    }
}
