//! The exhaustive search: every line of one length, then of the next, less only what the bound
//! rules out and the positions that have already failed.

use sternhalma::{Move, Position};

use super::{
    bound::Bound,
    effort::{Effort, Interrupted},
    failures::Failures,
    key::Key,
};

pub(super) struct Proof {
    root: Position,
    bound: Bound,
    failures: Failures,
    lower_bound: usize,
}

impl Proof {
    pub fn new(root: &Position, bytes: usize) -> Proof {
        let bound = Bound::new(root);
        Proof {
            root: *root,
            lower_bound: bound.moves_needed(bound.tally(root.occupied())),
            bound,
            failures: Failures::new(bytes),
        }
    }

    /// No solution has fewer moves.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Raises the lower bound towards `ceiling`, until it is interrupted. A solution
    /// that it meets on the way is a shortest one.
    pub fn advance(&mut self, ceiling: usize, effort: &mut Effort) -> Option<Vec<Move>> {
        let (root, key) = (self.root, Key::of(self.root.occupied()));
        while self.lower_bound < ceiling.min(Failures::MOST_MOVES) {
            let found = self.finish(&root, key, self.lower_bound, effort);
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
        effort: &mut Effort,
    ) -> Result<Option<Vec<Move>>, Interrupted> {
        if position.winner().is_some() {
            return Ok(Some(Vec::new()));
        }
        effort.count_node()?;
        let tally = self.bound.tally(position.occupied());
        for (from, holes) in position.moves().by_peg() {
            for chosen in holes.iter().map(|to| Move::Travel { from, to }) {
                if self.bound.moves_needed(self.bound.after(tally, chosen)) >= left {
                    continue;
                }
                let key = key.after(chosen);
                if self.failures.rules_out(key.exact(), left - 1) {
                    continue;
                }
                let next = position.after_unchecked(chosen);
                if let Some(mut moves) = self.finish(&next, key, left - 1, effort)? {
                    moves.push(chosen);
                    return Ok(Some(moves));
                }
            }
        }
        self.failures.note(key.exact(), left);
        Ok(None)
    }
}
