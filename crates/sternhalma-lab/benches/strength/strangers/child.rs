//! A stand-in for a young child, who never looks ahead and never sees a chain of hops.

use sternhalma::{Hole, Move, Position};

use super::moves_of;

/// The step or single hop that gains most ground. Of equal ones, it takes that which brings a peg
/// nearest to a gap in the goal, or it would never finish.
pub fn choose(position: &Position) -> Option<Move> {
    let player = position.turn();
    let goal = position.available(player);
    let gaps = goal - position.pegs(player);
    let to_a_gap = |hole: Hole| gaps.iter().map(|gap| hole.distance(gap) as i32).min();
    let approach = |(from, to)| match goal.contains(from) {
        true => None,
        false => Some(to_a_gap(from)? - to_a_gap(to)?),
    };
    let is_seen = |chosen| (position.route(chosen)).is_ok_and(|route| route.holes().count() <= 2);
    let moves = moves_of(position).into_iter();
    let best = moves
        .max_by_key(|&(gain, chosen)| (is_seen(chosen), gain, chosen.ends().and_then(approach)));
    best.map(|(_, chosen)| chosen)
}
