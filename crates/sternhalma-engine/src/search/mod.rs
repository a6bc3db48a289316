//! The searches, and the choice among them.

mod budget;
mod crowd;
mod duel;
mod futures;
mod gifts;
mod hash;
mod pruning;
mod race;
mod standings;

pub(crate) use budget::{Budget, Meter};
pub(crate) use gifts::{Rivals, prospect};
use hash::HashTable;
use sternhalma::{Corner, Move, Position};

use crate::{
    geometry::is_clear,
    network::{Evaluator, MOVE, Networks, Scored, Seating},
};

/// What outlasts one search.
pub(crate) struct Memory {
    pub bytes: usize,
    table: HashTable,
    /// The rest of the last race's best line, so that a lucky find is not lost again.
    plan: Vec<Move>,
}

impl Memory {
    pub fn new(bytes: usize) -> Memory {
        Memory {
            bytes,
            table: HashTable::default(),
            plan: Vec::new(),
        }
    }
}

/// A search's answer.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    /// Never empty.
    pub line: Vec<Move>,
    /// What the position after the first move is worth to the mover, in the terms of the table's
    /// network.
    pub score: i32,
    pub depth: u32,
}

/// What to search.
pub(crate) struct Task<'a> {
    /// Not a finished one.
    pub position: &'a Position,
    /// At least one move, each with a bonus that counts in choosing but not in the score.
    pub choices: &'a [Scored],
    pub networks: Networks<'a>,
    pub budget: &'a Budget<'a>,
    /// Takes each better answer, and the nodes so far.
    pub progress: &'a (dyn Fn(&Found, u64) + Sync),
}

/// A choice at the root, with its score at a glance.
#[derive(Clone, Copy)]
struct Candidate {
    chosen: Move,
    score: i32,
    bonus: i32,
}

impl Task<'_> {
    pub fn run(&self, memory: &mut Memory) -> Found {
        let (position, seating) = (self.position, self.networks.table.0);
        if is_clear(position, position.turn()) {
            race::search(self, memory)
        } else if seating.is_duel() {
            let within_depth = 4u64.saturating_pow(self.budget.depth);
            let nodes = self.budget.expected_nodes().min(within_depth);
            memory.table.prepare(nodes, memory.bytes);
            duel::search(self, &memory.table)
        } else {
            crowd::search(self)
        }
    }

    /// The choices, best first.
    fn candidates(&self, evaluator: &mut Evaluator) -> Vec<Candidate> {
        let mut scored = self.choices.to_vec();
        evaluator.score_moves(self.position, &mut scored);
        self.budget.meter().count(1);
        let mut candidates: Vec<Candidate> = (scored.iter().zip(self.choices))
            .map(|(scored, choice)| Candidate {
                chosen: scored.chosen,
                score: scored.score,
                bonus: choice.score,
            })
            .collect();
        candidates.sort_by_key(|candidate| -(candidate.score + candidate.bonus));
        candidates
    }
}

/// The moves that a player still needs, by any network but a duel's.
pub(crate) fn moves_needed(evaluator: &mut Evaluator, position: &Position, player: Corner) -> i32 {
    if position.winner() == Some(player) {
        0
    } else {
        (-evaluator.score(position, player)).max(MOVE)
    }
}

/// The lead of a player who has just moved. With as many moves to go as a rival, they lose by half.
pub(crate) fn lead(own_moves: i32, rival_moves: i32) -> i32 {
    rival_moves - own_moves - MOVE / 2
}

/// What a position is worth to its last mover, who needs that many more moves, if nobody hinders
/// anybody.
fn race_score(
    seating: Seating,
    alone: &mut Evaluator,
    position: &Position,
    mover: Corner,
    own_moves: i32,
) -> i32 {
    if seating.is_duel() {
        lead(own_moves, moves_needed(alone, position, mover.opposite()))
    } else {
        -own_moves
    }
}
