//! The best few moves, each with a score of its own.
//!
//! A search proves only that the other moves are worse. So each line has a search to itself, among
//! the moves that are not yet listed, and then all are searched again with more nodes.

use super::{
    budget::Budget,
    task::{Found, Memory, Task},
};
use crate::network::Scored;

const FIRST_NODES: u64 = 256;

impl Task<'_> {
    /// Up to `count` lines, best first. The `spare` moves come after all the root moves. `progress`
    /// takes each better list, and the nodes so far.
    pub fn run_several(
        &self,
        count: usize,
        spare: &[Scored],
        memory: &mut Memory,
        progress: &dyn Fn(&[Found], u64),
    ) -> Vec<Found> {
        let count = count.min(self.root_moves.len() + spare.len());
        let mut meter = self.budget.meter();
        let (mut best, mut nodes) = (Vec::new(), 1);
        loop {
            let (mut lines, mut wants_more) = (Vec::new(), false);
            for mut moves in [self.root_moves.to_vec(), spare.to_vec()] {
                let mut ranked = Vec::new();
                while lines.len() + ranked.len() < count && !moves.is_empty() {
                    let Budget {
                        host, time, depth, ..
                    } = *self.budget;
                    let budget = Budget::new(host, time, nodes, if nodes == 1 { 1 } else { depth });
                    let task = Task {
                        root_moves: &moves,
                        budget: &budget,
                        progress: &|_, _| {},
                        ..*self
                    };
                    let found = task.run(memory);
                    meter.count(budget.spent());
                    if nodes > 1 && self.budget.is_cut_short() {
                        return best;
                    }
                    wants_more |= budget.spent() >= nodes;
                    let listed = moves.extract_if(.., |it| it.chosen == found.line[0]);
                    let bonus: i32 = listed.map(|it| it.score).sum();
                    ranked.push((found.score + bonus, found));
                }
                // In a crowd the choice rests on more than the score, so the order of finding stands.
                if !self.is_in_a_crowd() {
                    sternhalma::sort_few(&mut ranked, |(worth, _)| -worth);
                }
                lines.extend(ranked.into_iter().map(|(_, found)| found));
            }
            best = lines;
            progress(&best, meter.spent());
            let affordable = self.budget.nodes.saturating_sub(meter.spent()) / count as u64;
            if !wants_more || affordable <= nodes || self.budget.depth == 1 {
                return best;
            }
            nodes = nodes.saturating_mul(2).max(FIRST_NODES).min(affordable);
        }
    }
}
