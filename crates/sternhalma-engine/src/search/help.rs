//! What a move does for the mover's partners, by static evaluation. It is where a search starts
//! from, and all that a level without one goes by.

use sternhalma::{Corner, Move, Position};

use super::rivals::best_static_score;
use crate::{
    geometry::is_clear,
    network::{Evaluator, MOVE, Networks},
    teams::racing_partners,
};

/// A partner's gain counts as this much of the mover's own, if they are level. Others move first,
/// and may spoil it.
const LEVEL_PERCENT: i32 = 50;

/// A team finishes when its last corner does, so it counts this much more for each move that the
/// partner is behind, and less if they lead.
const PERCENT_PER_MOVE: i32 = 25;
const LEAST_PERCENT: i32 = 10;
const MOST_PERCENT: i32 = 150;

pub(crate) struct Help<'a> {
    position: Position,
    evaluator: Evaluator<'a>,
    /// Each with their static score, and the percentage of their gain that counts.
    partners: Vec<(Corner, i32, i32)>,
}

impl<'a> Help<'a> {
    pub fn new(position: &Position, networks: Networks<'a>) -> Self {
        let (mover, mut evaluator) = (position.turn(), Evaluator::new(networks.main));
        let mut weigh = |partner| {
            let own = best_static_score(&mut evaluator, position, mover)?;
            let theirs = best_static_score(&mut evaluator, position, partner)?;
            let percent = LEVEL_PERCENT + PERCENT_PER_MOVE * (own - theirs) / MOVE;
            Some((partner, theirs, percent.clamp(LEAST_PERCENT, MOST_PERCENT)))
        };
        // The pegs of a player who has passed all the others are no step on anyone's way.
        let partners = racing_partners(position, mover).filter(|_| !is_clear(position, mover));
        Help {
            partners: partners.filter_map(&mut weigh).collect(),
            position: *position,
            evaluator,
        }
    }

    /// In hundredths of a move of the mover's own. It is negative for a move that hinders.
    pub fn of(&mut self, chosen: Move) -> i32 {
        if self.partners.is_empty() {
            return 0;
        }
        let next = self.position.after_unchecked(chosen);
        let gain = |&(partner, before, percent): &(Corner, i32, i32)| {
            let after = best_static_score(&mut self.evaluator, &next, partner);
            after.map_or(0, |after| (after - before) * percent / 100)
        };
        self.partners.iter().map(gain).sum()
    }
}
