//! What every search is given, and what it returns.

use sternhalma::{Move, Position};

use super::{budget::Budget, hash::HashTable, racers::Racers, tuning::Tuning};
use crate::network::{Evaluator, Networks, Scored};

/// What outlasts one search.
pub struct Memory {
    pub(crate) bytes: usize,
    pub(super) table: HashTable,
    /// The rest of the last race's best line, so that a lucky find is not lost again.
    pub(super) plan: Vec<Move>,
}

impl Memory {
    /// Nothing yet, with a hash table that may grow to this size.
    pub fn new(bytes: usize) -> Memory {
        Memory {
            bytes,
            table: HashTable::new(),
            plan: Vec::new(),
        }
    }
}

/// A search's answer.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    /// Never empty.
    pub line: Vec<Move>,
    /// What the position after the first move is worth to the mover: their side's lead, or in a race
    /// the moves that they still need, as a negative number.
    pub score: i32,
    pub depth: u32,
}

impl Found {
    pub(super) fn unsearched(candidate: &Candidate) -> Found {
        Found {
            line: vec![candidate.chosen],
            score: candidate.score,
            depth: 1,
        }
    }
}

/// What to search.
pub(crate) struct Task<'a> {
    /// Not a finished one.
    pub position: &'a Position,
    /// At least one move, each with a bonus that counts in choosing but not in the score.
    pub root_moves: &'a [Scored],
    pub networks: Networks<'a>,
    pub racers: Racers,
    pub tuning: &'a Tuning,
    pub budget: &'a Budget<'a>,
    /// Takes each better answer, and the nodes so far.
    pub progress: &'a (dyn Fn(&Found, u64) + Sync),
}

/// A root move, with its static score.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub chosen: Move,
    pub score: i32,
    pub bonus: i32,
}

pub(super) fn best_first(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    sternhalma::sort_few(&mut candidates, |candidate| {
        -(candidate.score + candidate.bonus)
    });
    candidates
}

impl Task<'_> {
    /// The root moves, best first.
    pub(super) fn candidates(&self, evaluator: &mut Evaluator) -> Vec<Candidate> {
        best_first(self.unsorted_candidates(evaluator))
    }

    pub(super) fn unsorted_candidates(&self, evaluator: &mut Evaluator) -> Vec<Candidate> {
        let mut scored = self.root_moves.to_vec();
        evaluator.score_moves(self.position, &mut scored);
        self.budget.meter().count(1);
        (scored.iter().zip(self.root_moves))
            .map(|(scored, root)| Candidate {
                chosen: scored.chosen,
                score: scored.score,
                bonus: root.score,
            })
            .collect()
    }
}
