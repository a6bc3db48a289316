//! The searches, and the choice among them.

mod alpha_beta;
mod budget;
mod crowd;
mod hash;
mod haste;
mod lead;
mod packed_move;
mod pruning;
mod race;
mod racers;
mod several;
mod shortlist;
mod slots;
mod task;
mod tuning;

pub(crate) use budget::{Budget, Meter};
pub use lead::{conversion_to_lead, final_leads};
pub(crate) use lead::{deficits, in_turn, moves_needed};
pub(crate) use racers::Racers;
pub use task::Memory;
pub(crate) use task::{Found, Task};
pub use tuning::Tuning;

use crate::geometry::is_clear;

impl Task<'_> {
    pub fn run(&self, memory: &mut Memory) -> Found {
        self.rank(memory).swap_remove(0)
    }

    /// The best move, and then any others that the search has valued along the way.
    pub fn rank(&self, memory: &mut Memory) -> Vec<Found> {
        if self.is_in_a_crowd() {
            crowd::search(self, memory.bytes)
        } else if is_clear(self.position, self.position.turn()) {
            vec![race::search(self, memory)]
        } else {
            let within_depth = 4u64.saturating_pow(self.budget.depth);
            let nodes = self.budget.expected_nodes().min(within_depth);
            memory.table.prepare(nodes, memory.bytes);
            vec![alpha_beta::search(self, &memory.table)]
        }
    }

    fn is_in_a_crowd(&self) -> bool {
        self.networks.main.0.is_crowd_in(self.position)
    }
}
