//! Measures moves by the rules alone: the ground that they gain, ladders and stragglers.

use sternhalma::{Corner, Hole, Move, Position, Route};

use crate::{
    geometry::gain,
    teams::{is_racing_rival, racing_partners},
};

/// A difference of this many steps is worth a remark.
pub(super) const NOTABLE: i32 = 3;

/// A ladder is a chain of two hops or more that gains at least this many steps.
const LADDER_STEPS: i32 = 4;

/// A peg straggles when it is the last, and this many steps behind the middle one.
const STRAGGLE: u32 = 5;

/// A move other than a pass, measured.
pub(super) struct Travel {
    pub from: Hole,
    pub to: Hole,
    pub route: Route,
    /// By the shortest route. A step has none.
    pub hops: u32,
    /// The steps by which the peg gets nearer the tip of its goal.
    pub gain: i32,
}

impl Travel {
    pub fn of(position: &Position, chosen: Move) -> Option<Travel> {
        let (from, to) = chosen.ends()?;
        let route = position.route(chosen).ok()?;
        let landings = route.holes().count() as u32 - 1;
        let is_hop = matches!(chosen, Move::Travel { .. }) && from.distance(to) > 1;
        Some(Travel {
            from,
            to,
            route,
            hops: if is_hop { landings } else { 0 },
            gain: gain(position.turn(), chosen),
        })
    }

    /// The step or chain that would gain the player most, if it were their turn.
    fn longest(position: &Position, player: Corner) -> Option<Travel> {
        let to_move = position.with_turn(player)?;
        let moves = to_move.moves();
        let travels = (moves.iter()).filter(|chosen| matches!(chosen, Move::Travel { .. }));
        Travel::of(
            &to_move,
            travels.max_by_key(|&chosen| gain(player, chosen))?,
        )
    }

    pub fn is_ladder(&self) -> bool {
        self.hops >= 2 && self.gain >= LADDER_STEPS
    }
}

pub(super) fn best_gain(position: &Position, player: Corner) -> i32 {
    Travel::longest(position, player).map_or(0, |travel| travel.gain)
}

pub(super) fn can_travel(position: &Position, player: Corner, travel: &Travel) -> bool {
    let reaches = |to_move: Position| to_move.moves().destinations(travel.from);
    (position.with_turn(player)).is_some_and(|to_move| reaches(to_move).contains(travel.to))
}

/// The rival whose longest move is a ladder in one position, and most shorter in the other.
pub(super) fn rival_better_off(
    with: &Position,
    without: &Position,
    player: Corner,
    is_wanted: impl Fn(Corner, &Travel) -> bool,
) -> Option<(Corner, Travel)> {
    better_off(with, without, |other, chain| {
        is_racing_rival(with, player, other) && is_wanted(other, chain)
    })
}

/// Likewise for a partner.
pub(super) fn partner_better_off(
    with: &Position,
    without: &Position,
    player: Corner,
) -> Option<(Corner, Travel)> {
    better_off(with, without, |other, _| {
        racing_partners(with, player).any(|partner| partner == other)
    })
}

fn better_off(
    with: &Position,
    without: &Position,
    is_wanted: impl Fn(Corner, &Travel) -> bool,
) -> Option<(Corner, Travel)> {
    let edge = |(other, chain): &(Corner, Travel)| chain.gain - best_gain(without, *other);
    (with.corners())
        .filter(|_| without.winner().is_none())
        .filter_map(|other| Some((other, Travel::longest(with, other)?)))
        .filter(|(other, chain)| chain.is_ladder() && is_wanted(*other, chain))
        .filter(|found| edge(found) >= NOTABLE)
        .max_by_key(edge)
}

/// The mover's longest move in the next position, if it is a ladder that was not there before.
pub(super) fn new_ladder(position: &Position, next: &Position) -> Option<Travel> {
    let player = position.turn();
    let was_in_reach = |ladder: &Travel| match position.peg_at(ladder.from) {
        Some(_) => can_travel(position, player, ladder),
        // The peg that has just moved may have stopped short.
        None => (position.pegs(player) - next.pegs(player))
            .iter()
            .any(|from| position.moves().destinations(from).contains(ladder.to)),
    };
    Travel::longest(next, player).filter(|ladder| ladder.is_ladder() && !was_in_reach(ladder))
}

pub(super) fn is_straggler(position: &Position, player: Corner, peg: Hole) -> bool {
    let (tip, pegs) = (player.opposite().tip(), position.pegs(player));
    let mut distances: Vec<u32> = pegs.iter().map(|hole| hole.distance(tip)).collect();
    distances.sort_unstable();
    let distance = peg.distance(tip);
    pegs.contains(peg)
        && distances.last() == Some(&distance)
        && distance >= distances[distances.len() / 2] + STRAGGLE
}
