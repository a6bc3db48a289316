//! What the project's other crates need to train, supply and measure the networks. It is no part of
//! this crate's interface, and may change in any release.

use std::time::{Duration, Instant};

use sternhalma::Position;

#[cfg(all(feature = "host-weights", target_family = "wasm"))]
pub use crate::network::WEIGHTS_SOURCE;
use crate::{
    Engine,
    search::{Budget, Found, Racers, Task},
};
pub use crate::{
    bench::Bench,
    geometry::{ahead_of, is_clear, row, rows_gained, seen_from},
    network::{
        Evaluator, FILES, HIDDEN_ONE, LINEAR_ONE, MOVE, Network, NetworkKind, Networks, OUTPUT_ONE,
        Scored, Variant, WIDTH, decode, encode, input,
    },
    root_moves::keep_goals_open,
    search::{Memory, Tuning, conversion_to_lead, final_leads},
};

/// The constants that an engine searches with.
pub fn tuning_of(engine: &mut Engine) -> &mut Tuning {
    &mut engine.tuning
}

/// The best of `moves` by a search with these networks on one thread, and then any others that it
/// valued. There must be at least one move, and their own scores are ignored.
pub fn search(
    position: &Position,
    moves: &[Scored],
    networks: Networks,
    nodes: u64,
    depth: u32,
    memory: &mut Memory,
) -> Vec<Scored> {
    let without_bonus = |scored: &Scored| Scored {
        score: 0,
        ..*scored
    };
    let clock = Instant::now();
    let task = Task {
        position,
        root_moves: &moves.iter().map(without_bonus).collect::<Vec<_>>(),
        networks,
        racers: Racers::default(),
        tuning: &Tuning::DEFAULT,
        budget: &Budget::new(&clock, Duration::MAX, nodes, depth),
        progress: &|_, _| {},
    };
    let scored = |found: &Found| Scored {
        chosen: found.line[0],
        score: found.score,
    };
    task.rank(memory).iter().map(scored).collect()
}
