//! A number of moves that no solution can go below. Every proof rests on it.
//!
//! Each peg outside the goal must move. Besides, a hop of any length keeps a peg in one of four
//! classes of holes, so where a class has more pegs than the goal has holes, the surplus must each
//! take a step. That step is a further move, unless it can be the one that brings its peg home.

use sternhalma::{Hole, HoleSet, Move, Position};

pub(super) struct Bound {
    /// What a peg adds to a tally from each hole.
    shares: [Tally; Hole::COUNT],
    /// How many of the goal's holes are in each class.
    room: [u8; 4],
}

/// Counts of pegs, a byte each: for each class those that no step brings home, then those outside.
#[derive(Clone, Copy)]
pub(super) struct Tally(u64);

const OUTSIDE: usize = 4;

fn class(hole: Hole) -> usize {
    usize::from(hole.row() % 2 * 2 + (hole.column() + hole.row()) / 2 % 2)
}

impl Bound {
    pub fn new(position: &Position) -> Bound {
        let goal = position.rules().goal(position.turn());
        let share = |hole: Hole| {
            let is_outside = !goal.contains(hole);
            let mut counts = [0; 8];
            counts[class(hole)] = u8::from(!is_outside || (hole.neighbours() & goal).is_empty());
            counts[OUTSIDE] = u8::from(is_outside);
            Tally(u64::from_le_bytes(counts))
        };
        let room = |wanted| goal.iter().filter(|&hole| class(hole) == wanted).count() as u8;
        Bound {
            shares: Hole::ALL.map(share),
            room: [0, 1, 2, 3].map(room),
        }
    }

    #[inline]
    pub fn tally(&self, pegs: HoleSet) -> Tally {
        Tally(pegs.iter().map(|hole| self.shares[hole.index()].0).sum())
    }

    #[inline]
    pub fn after(&self, tally: Tally, chosen: Move) -> Tally {
        let share = |hole: Hole| self.shares[hole.index()].0;
        (chosen.ends()).map_or(tally, |(from, to)| Tally(tally.0 - share(from) + share(to)))
    }

    /// Zero only when the goal is full.
    #[inline]
    pub fn moves_needed(&self, tally: Tally) -> usize {
        let counts = tally.0.to_le_bytes();
        let surplus = |class: usize| counts[class].saturating_sub(self.room[class]);
        usize::from(counts[OUTSIDE] + surplus(0) + surplus(1) + surplus(2) + surplus(3))
    }
}
