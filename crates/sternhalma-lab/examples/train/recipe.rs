//! How each network is made.

use sternhalma::{Pegs, Players};
use sternhalma_engine::internals::NetworkKind;

/// How one network is made.
pub struct Recipe {
    /// Its file's name, without `.bin`.
    pub name: &'static str,
    /// The name of the network for racing alone, which must be made first, unless this is it.
    pub needs: Option<&'static str>,
    /// Each stage goes on from the one before.
    pub stages: &'static [Stage],
    pub kind: NetworkKind,
    pub players: Players,
    pub pegs: Pegs,
}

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

const fn stage(millions: usize, nodes: u64, epochs: usize, rate: f32) -> Stage {
    Stage {
        positions: millions * 1_000_000,
        rounds: 4000,
        nodes,
        epochs,
        rate,
    }
}

/// Every network, each after the one that it needs, and otherwise the slowest to make first.
pub const RECIPES: [Recipe; 7] = [
    Recipe {
        name: "solitaire",
        needs: None,
        stages: &[stage(12, 1, 3, 2e-3), stage(6, 12, 6, 2e-3)],
        kind: NetworkKind::Solitaire,
        players: Players::One,
        pegs: Pegs::Ten,
    },
    Recipe {
        name: "solitaire-15",
        needs: None,
        stages: &[stage(20, 1, 3, 3e-3)],
        kind: NetworkKind::Solitaire15,
        players: Players::One,
        pegs: Pegs::Fifteen,
    },
    Recipe {
        name: "six",
        needs: Some("solitaire"),
        stages: &[stage(80, 1, 3, 3e-3)],
        kind: NetworkKind::Six,
        players: Players::Six,
        pegs: Pegs::Ten,
    },
    Recipe {
        name: "four",
        needs: Some("solitaire"),
        stages: &[stage(80, 1, 3, 3e-3)],
        kind: NetworkKind::Four,
        players: Players::Four,
        pegs: Pegs::Ten,
    },
    Recipe {
        name: "two",
        needs: Some("solitaire"),
        stages: &[stage(20, 1, 2, 2e-3), stage(12, 20, 6, 1.5e-3)],
        kind: NetworkKind::Two,
        players: Players::Two,
        pegs: Pegs::Ten,
    },
    Recipe {
        name: "three",
        needs: Some("solitaire"),
        stages: &[stage(50, 1, 3, 3e-3)],
        kind: NetworkKind::Three,
        players: Players::Three,
        pegs: Pegs::Ten,
    },
    Recipe {
        name: "two-15",
        needs: Some("solitaire-15"),
        stages: &[stage(15, 1, 2, 3e-3)],
        kind: NetworkKind::Two15,
        players: Players::Two,
        pegs: Pegs::Fifteen,
    },
];
