//! Finds the most telling thing that is true of a move. Only the rules are asked, never a network.

use sternhalma::{Corner, Move, Position};

use super::{
    choices::Choices,
    flaws::{Effect, Flaw, finishing_move},
    remark::{Kind, Remark},
    travel::{
        NOTABLE, Travel, best_gain, can_travel, is_straggler, new_ladder, partner_better_off,
        rival_better_off,
    },
};
use crate::{geometry::seen_from, shut_in::partners_shut_in};

/// A peg is out wide this many columns, which are half a hole each, from the middle of its way.
const WIDE: u8 = 4;

/// What is good about a move. `finish` is the length of a line that it begins, which fills the goal.
pub(super) fn merit(choices: &Choices, chosen: Move, finish: Option<u32>) -> Remark {
    let position = choices.position();
    if choices.effect(chosen) == Effect::Wins {
        return Kind::Wins.plain();
    }
    let Some(made) = Travel::of(position, chosen).filter(|_| position.moves().count() > 1) else {
        return Kind::Forced.plain();
    };
    let (player, next) = (position.turn(), position.after_unchecked(chosen));
    let goal = position.rules().goal(player);
    let is_forward = made.gain > 0;
    let freed = partners_shut_in(position, player) - partners_shut_in(&next, player);
    if choices.holds(chosen) {
        Kind::Holds.plain()
    } else if matches!(chosen, Move::Swap { .. }) {
        Kind::Swap.plain()
    } else if let Some(peg) = freed.iter().next() {
        Kind::Release.plain().about(peg)
    } else if let Some(moves) = finish {
        Kind::Finish.counting(moves)
    } else if made.is_ladder() && made.hops >= 3 {
        Kind::Chain.counting(made.hops)
    } else if let Some((partner, chain)) = partner_better_off(&next, position, player) {
        Kind::PartnerLadder.of_chain(&chain).against(partner)
    } else if let Some((rival, spoilt)) = rival_better_off(position, &next, player, |_, _| true) {
        Kind::Block.of_chain(&spoilt).against(rival)
    } else if let Some(ladder) = new_ladder(position, &next) {
        Kind::Ladder.of_chain(&ladder).about(ladder.from)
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
pub(super) fn fault(choices: &Choices, played: Move, best: Move, finish: Option<u32>) -> Remark {
    let is_swap = |chosen| matches!(chosen, Move::Swap { .. });
    let is_costly = choices.flaw(played) == Some(Flaw::LowersResult);
    let let_in =
        (choices.next_to_finish(played)).filter(|_| choices.next_to_finish(best).is_none());
    if let Some(peg) = choices.shuts_in(played) {
        return Kind::ShutIn.plain().about(peg);
    }
    match (choices.effect(best), choices.effect(played), let_in, finish) {
        (Effect::Wins, ..) => Kind::MissedWin.plain(),
        (Effect::Races | Effect::Stalls, Effect::Loses(rival), ..) | (.., Some(rival), _) => {
            let reached = choices.position().after_unchecked(played);
            let last = let_in.and_then(|_| finishing_move(&reached, rival));
            Kind::GaveWin.plain().against(rival).showing(last)
        }
        (Effect::Races, Effect::Stalls, ..) if is_costly => Kind::Stall.plain(),
        (Effect::Stalls, ..) if is_costly => Kind::MissedStall.plain(),
        _ if is_swap(best) && !is_swap(played) => Kind::MissedSwap.plain(),
        (.., Some(moves)) => Kind::SlowFinish.counting(moves),
        _ => fault_in_play(choices.position(), played, best).unwrap_or(Kind::Placement.plain()),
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
        Some(Kind::OpenedLadder.of_chain(&chain).against(rival))
    } else if let Some((partner, chain)) = partner_better_off(&missed, &reached, player) {
        Some(Kind::MissedPartner.of_chain(&chain).against(partner))
    } else if better.gain > 0 && is_straggler(&reached, player, better.from) {
        Some(Kind::LeftBehind.plain().about(better.from))
    } else if let Some((rival, chain)) = conceded(true) {
        Some(Kind::MissedBlock.of_chain(&chain).against(rival))
    } else if let Some(ladder) = unbuilt {
        Some(Kind::MissedLadder.of_chain(&ladder))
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
