//! How a player's moves have fared, whatever the others did meanwhile.
//!
//! Most of the rivals' moves leave a player's own plans alone, so what one branch of the tree learns
//! about a move is a good prior for it in all the others.

use crate::search::tuning::Tuning;

const SLOT_BITS: u32 = 13;

/// A tally is halved when it reaches this many, so that later simulations still count.
const MOST_VISITS: f32 = 4096.0;

#[derive(Clone, Copy, Default)]
struct Tally {
    surprise: f32,
    visits: f32,
}

/// An arrangement of one player's pegs, as a hash.
pub(super) type Arrangement = u64;

/// Two moves may share a slot, which only blurs their priors.
pub(super) struct History(Vec<Tally>);

impl History {
    pub fn new() -> History {
        History(vec![Tally::default(); 1 << SLOT_BITS])
    }

    /// Notes that a move turned out this much better than its static score.
    #[inline]
    pub fn note(&mut self, before: Arrangement, after: Arrangement, surprise: f32) {
        for slot in [slot(before, before), slot(before, after)] {
            let tally = &mut self.0[slot];
            let kept = if tally.visits < MOST_VISITS { 1.0 } else { 0.5 };
            tally.surprise = kept * tally.surprise + surprise;
            tally.visits = kept * tally.visits + 1.0;
        }
    }

    /// For the arrangement after a move, how much better that has done than the other moves.
    #[inline]
    pub fn bonuses(&self, before: Arrangement, tuning: &Tuning) -> impl Fn(Arrangement) -> f32 {
        let all = self.0[slot(before, before)];
        let usual = all.surprise / all.visits.max(1.0);
        move |after| {
            let Tally { surprise, visits } = self.0[slot(before, after)];
            tuning.history_weight * (surprise - usual * visits) / (visits + tuning.history_visits)
        }
    }
}

#[inline]
fn slot(before: Arrangement, after: Arrangement) -> usize {
    (after.wrapping_mul(before | 1) >> (64 - SLOT_BITS)) as usize
}
