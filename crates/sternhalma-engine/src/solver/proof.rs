//! The exhaustive search: every line of one length, then of the next, less only what the bound
//! rules out and the positions that have already failed.

use sternhalma::{Hole, Move, Position};

use super::{
    bound::Bound,
    key::{Key, hash},
};
use crate::search::Meter;

pub(super) struct Proof {
    root: Position,
    bound: Bound,
    failures: Failures,
    lower_bound: usize,
}

/// The search ran out of nodes or time, and has shown nothing about the length in hand.
struct Interrupted;

impl Proof {
    pub fn new(root: &Position) -> Proof {
        let bound = Bound::new(root);
        Proof {
            root: *root,
            lower_bound: bound.moves_needed(bound.tally(root.occupied())),
            bound,
            failures: Failures::new(),
        }
    }

    /// No solution has fewer moves.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Raises the lower bound towards `ceiling`, until the meter has spent `until` nodes. A
    /// solution that it meets on the way is a shortest one.
    pub fn advance(&mut self, ceiling: usize, until: u64, meter: &mut Meter) -> Option<Vec<Move>> {
        let (root, key) = (self.root, Key::of(self.root.occupied()));
        while self.lower_bound < ceiling.min(Failures::MOST_MOVES) {
            let found = self.finish(&root, key, self.lower_bound, until, meter);
            if let Some(mut moves) = found.ok()? {
                moves.reverse();
                return Some(moves);
            }
            self.lower_bound += 1;
        }
        None
    }

    /// At most `left` moves that fill the goal, last first.
    fn finish(
        &mut self,
        position: &Position,
        key: Key,
        left: usize,
        until: u64,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Move>>, Interrupted> {
        if position.winner().is_some() {
            return Ok(Some(Vec::new()));
        }
        meter.count(1);
        if meter.is_stopped() || meter.spent() > until {
            return Err(Interrupted);
        }
        let tally = self.bound.tally(position.occupied());
        for (from, holes) in position.moves().by_peg() {
            for chosen in holes.iter().map(|to| Move::Travel { from, to }) {
                if self.bound.moves_needed(self.bound.after(tally, chosen)) >= left {
                    continue;
                }
                let key = key.after(chosen);
                if self.failures.rules_out(key, left - 1) {
                    continue;
                }
                let next = position.after_unchecked(chosen);
                if let Some(mut moves) = self.finish(&next, key, left - 1, until, meter)? {
                    moves.push(chosen);
                    return Ok(Some(moves));
                }
            }
        }
        self.failures.note(key, left);
        Ok(None)
    }
}

/// Positions that cannot be finished in some number of moves. An entry holds the whole position
/// under that number, so the table may forget but is never wrong.
struct Failures {
    entries: Vec<u128>,
    noted: usize,
}

impl Failures {
    const POSITION: u128 = (1 << Hole::COUNT) - 1;
    const MOST_MOVES: usize = (u128::MAX >> Hole::COUNT) as usize;
    /// 256 MB.
    const MOST_ENTRIES: usize = 1 << 24;

    fn new() -> Failures {
        Failures {
            entries: vec![0; 1 << 8],
            noted: 0,
        }
    }

    #[inline]
    fn slot(&self, entry: u128) -> usize {
        hash(entry & Self::POSITION) as usize & (self.entries.len() - 1)
    }

    #[inline]
    fn rules_out(&self, key: Key, moves: usize) -> bool {
        let entry = self.entries[self.slot(key.exact())];
        entry & Self::POSITION == key.exact() && (entry >> Hole::COUNT) as usize >= moves
    }

    fn note(&mut self, key: Key, moves: usize) {
        self.noted = self.noted.saturating_add(1);
        if self.noted > self.entries.len() / 4 && self.entries.len() < Self::MOST_ENTRIES {
            let larger = vec![0; self.entries.len() * 2];
            let old = std::mem::replace(&mut self.entries, larger);
            (old.into_iter().filter(|&entry| entry != 0)).for_each(|entry| self.put(entry));
        }
        self.put(key.exact() | (moves as u128) << Hole::COUNT);
    }

    fn put(&mut self, entry: u128) {
        let slot = self.slot(entry);
        self.entries[slot] = entry;
    }
}
