//! The searches, and the choice among them.

mod alpha_beta;
mod budget;
mod hash;
mod lead;
mod monte_carlo;
mod pruning;
mod race;
mod ranking;
mod rivals;
mod rollout;
mod task;

pub(crate) use budget::{Budget, Meter};
pub use lead::{lead, moves_needed};
pub(crate) use rivals::{Rivals, best_static_score};
pub use task::Memory;
pub(crate) use task::{Found, Task};

use crate::geometry::is_clear;

impl Task<'_> {
    pub fn run(&self, memory: &mut Memory) -> Found {
        let (position, kind) = (self.position, self.networks.main.0);
        if is_clear(position, position.turn()) {
            race::search(self, memory)
        } else if kind.is_duel() {
            let within_depth = 4u64.saturating_pow(self.budget.depth);
            let nodes = self.budget.expected_nodes().min(within_depth);
            memory.table.prepare(nodes, memory.bytes);
            alpha_beta::search(self, &memory.table)
        } else {
            monte_carlo::search(self)
        }
    }
}
