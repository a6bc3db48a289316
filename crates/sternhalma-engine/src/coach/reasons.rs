//! Finds the most telling thing that is true of a move. Only the rules are asked, never a network.

use sternhalma::{Corner, Game, Hole, Move, Position};

use super::{Remark, remark::Kind};
use crate::geometry::{gain, seen_from};

/// A difference of this many steps is worth a remark.
const NOTABLE: i32 = 3;

/// A ladder is a chain of two hops or more that gains at least this many steps.
const LADDER_STEPS: i32 = 4;

/// A peg straggles when it is the last, and this many steps behind the middle one.
const STRAGGLE: u32 = 5;

/// A peg is out wide this many columns, which are half a hole each, from the middle of its way.
const WIDE: u8 = 4;

/// Whether a move gives someone a place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Decision {
    Wins,
    Nothing,
    Loses(Corner),
}

impl Decision {
    pub fn worth(self) -> i32 {
        match self {
            Decision::Wins => 1,
            Decision::Nothing => 0,
            Decision::Loses(_) => -1,
        }
    }
}

pub(super) fn decides(game: &Game, chosen: Move) -> Decision {
    let mut next = game.clone();
    let _ = next.play(chosen);
    match next.places().get(game.places().len()) {
        Some(&placed) if placed == game.position().turn() => Decision::Wins,
        Some(&placed) => Decision::Loses(placed),
        None => Decision::Nothing,
    }
}

/// What is good about a move. `finish` is the length of a line that it begins, which fills the goal.
pub(super) fn merit(game: &Game, chosen: Move, finish: Option<u32>) -> Remark {
    let position = game.position();
    if decides(game, chosen) == Decision::Wins {
        return Kind::Wins.plain();
    }
    let Some(made) = Travel::of(position, chosen).filter(|_| position.moves().count() > 1) else {
        return Kind::Forced.plain();
    };
    let (player, next) = (position.turn(), position.after_unchecked(chosen));
    let goal = position.rules().goal(player);
    let is_forward = made.gain > 0;
    if matches!(chosen, Move::Swap { .. }) {
        Kind::Swap.plain()
    } else if let Some(moves) = finish {
        Kind::Finish.counting(moves)
    } else if made.is_ladder() && made.hops >= 3 {
        Kind::Chain.counting(made.hops)
    } else if let Some((rival, spoilt)) = rival_better_off(position, &next, player, |_, _| true) {
        Kind::Block.counting(spoilt.hops).against(rival)
    } else if let Some(ladder) = new_ladder(position, &next) {
        Kind::Ladder.counting(ladder.hops).about(ladder.from)
    } else if is_forward && is_straggler(position, player, made.from) {
        Kind::RearPeg.plain()
    } else if goal.contains(made.to) && !goal.contains(made.from) {
        Kind::Home.plain()
    } else if is_forward && goal.contains(made.from) {
        Kind::Room.plain()
    } else if is_forward {
        Kind::Advance.counting(made.gain.unsigned_abs())
    } else {
        Kind::Quiet.plain()
    }
}

/// What is wrong with a move, beside a better one. `finish` is the length of the better one's line,
/// if it fills the goal and no line as short was found for the move played.
pub(super) fn fault(game: &Game, played: Move, best: Move, finish: Option<u32>) -> Remark {
    let is_swap = |chosen| matches!(chosen, Move::Swap { .. });
    match (decides(game, best), decides(game, played), finish) {
        (Decision::Wins, ..) => Kind::MissedWin.plain(),
        (Decision::Nothing, Decision::Loses(rival), _) => Kind::GaveWin.plain().against(rival),
        _ if is_swap(best) && !is_swap(played) => Kind::MissedSwap.plain(),
        (.., Some(moves)) => Kind::SlowFinish.counting(moves),
        _ => fault_in_play(game.position(), played, best).unwrap_or(Kind::Placement.plain()),
    }
}

fn fault_in_play(position: &Position, played: Move, best: Move) -> Option<Remark> {
    let player = position.turn();
    let (made, better) = (Travel::of(position, played)?, Travel::of(position, best)?);
    let (reached, missed) = (
        position.after_unchecked(played),
        position.after_unchecked(best),
    );
    let was_there = |rival, chain: &Travel| can_travel(position, rival, chain);
    let conceded = |is_old| {
        let is_wanted = |rival, chain: &Travel| was_there(rival, chain) == is_old;
        rival_better_off(&reached, &missed, player, is_wanted)
    };
    let extra_ground = better.gain - made.gain;
    let unbuilt = new_ladder(position, &missed)
        .filter(|ladder| ladder.gain >= best_gain(&reached, player) + NOTABLE);
    if made.gain < 0 && better.gain >= 0 {
        Some(Kind::Backward.plain())
    } else if better.is_ladder() && better.hops > made.hops && extra_ground >= NOTABLE {
        Some(Kind::LongerChain.counting(better.hops).about(better.from))
    } else if let Some((rival, chain)) = conceded(false) {
        Some(Kind::OpenedLadder.counting(chain.hops).against(rival))
    } else if better.gain > 0 && is_straggler(&reached, player, better.from) {
        Some(Kind::LeftBehind.plain().about(better.from))
    } else if let Some((rival, chain)) = conceded(true) {
        Some(Kind::MissedBlock.counting(chain.hops).against(rival))
    } else if let Some(ladder) = unbuilt {
        Some(Kind::MissedLadder.counting(ladder.hops))
    } else if extra_ground > 0 && better.gain > 0 {
        Some(Kind::LessGround.plain().about(better.from))
    } else {
        fault_of_style(player, &made, &better)
    }
}

/// For when the move played gains as much as the better one.
fn fault_of_style(player: Corner, made: &Travel, better: &Travel) -> Option<Remark> {
    let (tip, middle) = (player.opposite().tip(), Corner::One.tip().column());
    let off_centre = |hole| seen_from(player, hole).column().abs_diff(middle);
    let reached = off_centre(made.to);
    let is_from_behind = better.from.distance(tip) >= made.from.distance(tip) + NOTABLE as u32;
    if reached >= WIDE && reached > off_centre(made.from).max(off_centre(better.to)) {
        Some(Kind::Edge.plain())
    } else {
        (better.gain > 0 && is_from_behind).then(|| Kind::RearFirst.plain().about(better.from))
    }
}

/// A move other than a pass, measured.
struct Travel {
    from: Hole,
    to: Hole,
    /// By the shortest route. A step has none.
    hops: u32,
    /// The steps by which the peg gets nearer the tip of its goal.
    gain: i32,
}

impl Travel {
    fn of(position: &Position, chosen: Move) -> Option<Travel> {
        let (from, to) = chosen.ends()?;
        let landings = position.route(chosen).ok()?.holes().count() as u32 - 1;
        let is_hop = matches!(chosen, Move::Travel { .. }) && from.distance(to) > 1;
        Some(Travel {
            from,
            to,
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

    fn is_ladder(&self) -> bool {
        self.hops >= 2 && self.gain >= LADDER_STEPS
    }
}

fn best_gain(position: &Position, player: Corner) -> i32 {
    Travel::longest(position, player).map_or(0, |travel| travel.gain)
}

fn can_travel(position: &Position, player: Corner, travel: &Travel) -> bool {
    let reaches = |to_move: Position| to_move.moves().destinations(travel.from);
    (position.with_turn(player)).is_some_and(|to_move| reaches(to_move).contains(travel.to))
}

/// The rival whose longest move is a ladder in one position, and most shorter in the other.
fn rival_better_off(
    with: &Position,
    without: &Position,
    player: Corner,
    is_wanted: impl Fn(Corner, &Travel) -> bool,
) -> Option<(Corner, Travel)> {
    let edge = |(rival, chain): &(Corner, Travel)| chain.gain - best_gain(without, *rival);
    (with.corners())
        .filter(|&rival| rival != player && without.winner().is_none())
        .filter_map(|rival| Some((rival, Travel::longest(with, rival)?)))
        .filter(|(rival, chain)| chain.is_ladder() && is_wanted(*rival, chain))
        .filter(|found| edge(found) >= NOTABLE)
        .max_by_key(edge)
}

/// The mover's longest move in the next position, if it is a ladder that was not there before.
fn new_ladder(position: &Position, next: &Position) -> Option<Travel> {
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

fn is_straggler(position: &Position, player: Corner, peg: Hole) -> bool {
    let (tip, pegs) = (player.opposite().tip(), position.pegs(player));
    let mut distances: Vec<u32> = pegs.iter().map(|hole| hole.distance(tip)).collect();
    distances.sort_unstable();
    let distance = peg.distance(tip);
    pegs.contains(peg)
        && distances.last() == Some(&distance)
        && distance >= distances[distances.len() / 2] + STRAGGLE
}
