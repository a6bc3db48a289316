//! What the project's other crates need to train, supply and measure the networks. It is no part of
//! this crate's interface, and may change in any release.

use std::time::{Duration, Instant};

use sternhalma::Position;

#[cfg(all(feature = "host-weights", target_family = "wasm"))]
pub use crate::network::WEIGHTS_SOURCE;
use crate::search::{Budget, Task};
pub use crate::{
    bench::Bench,
    geometry::{ahead_of, is_clear, row, rows_gained, seen_from},
    network::{
        Evaluator, HIDDEN_ONE, LINEAR_ONE, MOVE, Network, NetworkKind, Networks, OUTPUT_ONE,
        Scored, WIDTH, input, weights_in,
    },
    search::{Memory, lead, moves_needed},
};

/// The best of `moves` by a search with these networks, on one thread. There must be at least one
/// move, and their own scores are ignored.
pub fn search(
    position: &Position,
    moves: &[Scored],
    networks: Networks,
    nodes: u64,
    depth: u32,
    memory: &mut Memory,
) -> Scored {
    let without_bonus = |scored: &Scored| Scored {
        score: 0,
        ..*scored
    };
    let clock = Instant::now();
    let task = Task {
        position,
        root_moves: &moves.iter().map(without_bonus).collect::<Vec<_>>(),
        networks,
        budget: &Budget::new(&clock, Duration::MAX, nodes, depth),
        progress: &|_, _| {},
    };
    let found = task.run(memory);
    Scored {
        chosen: found.line[0],
        score: found.score,
    }
}
