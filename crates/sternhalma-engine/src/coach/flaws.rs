//! What the rules say of a move. The searches only count moves, so who wins when the game ends, and
//! whether it will stall, is settled here.

use sternhalma::{Corner, Game, Hole, Move, Position, Route};

use super::{outlook::Outlook, race::Race};
use crate::shut_in::{partners_shut_in, sealed_by};

/// A move may lower the worth of the game by this much before the rules alone call it an error.
const MARGIN: f32 = 0.2;

/// Where a move leaves the contest for the next place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Wins,
    Races,
    /// The game stalls now, or is bound to.
    Stalls,
    /// It completes a rival's goal.
    Loses(Corner),
}

/// What the rules have against a move, when another is free of it. The worse flaws are the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Flaw {
    MissesWin,
    /// A partner's peg can no longer leave the mover's goal, until the mover makes way.
    ShutsIn,
    /// A rival can finish with their next move, and could not before.
    OpensFinish,
    /// A stall would have been better than the race, or the race than the stall.
    LowersResult,
    /// A partner's peg is shut in for good.
    SealsIn,
    Loses,
}

pub(super) struct Choice {
    pub chosen: Move,
    pub effect: Effect,
    /// What the game is then worth to the mover, from 0 to 1.
    pub worth: f32,
    /// A rival who could then finish with their next move.
    pub next_to_finish: Option<Corner>,
    /// A partner's peg that it shuts in.
    pub shuts_in: Option<Hole>,
    is_for_good: bool,
    pub flaw: Option<Flaw>,
}

impl Choice {
    pub fn of(game: &Game, chosen: Move, race: Race) -> Option<Choice> {
        let (mover, mut after) = (game.position().turn(), game.clone());
        after.play(chosen).ok()?;
        let next = game.position().after_unchecked(chosen);
        let placed = (after.places().get(game.places().len())).map(|&first| next.team(first));
        let partners = next.partners_pegs(mover);
        let sealed = (sealed_by(&next, mover) - sealed_by(game.position(), mover)) & partners;
        let shut_in = partners_shut_in(&next, mover) - partners_shut_in(game.position(), mover);
        let outlook = match placed.is_some() || after.outcome().is_some() {
            true => Outlook::Decided(placed),
            false => Outlook::of(&after, race),
        };
        let effect = match (next.winner(), outlook) {
            _ if placed.is_some_and(|side| side.contains(mover)) => Effect::Wins,
            (Some(rival), _) => Effect::Loses(rival),
            (None, Outlook::Decided(_)) => Effect::Stalls,
            (None, Outlook::Race(_)) => Effect::Races,
        };
        Some(Choice {
            chosen,
            effect,
            worth: outlook.worth(mover, &next),
            next_to_finish: next_to_finish(&next, mover).filter(|_| after.outcome().is_none()),
            shuts_in: (shut_in | sealed).iter().next(),
            is_for_good: !sealed.is_empty(),
            flaw: None,
        })
    }
}

/// Marks the worst flaws first, and none that every move left has.
pub(super) fn find_flaws(choices: &mut [Choice], worth_before: f32, was_threatened: bool) {
    let any = |effect| choices.iter().any(|each| each.effect == effect);
    let (can_win, can_race) = (any(Effect::Wins), any(Effect::Races));
    let most = choices.iter().map(|each| each.worth).fold(0.0, f32::max);
    // Opening a blockade only looks better than the draw, as the rival need not leave.
    let enough = most.min(worth_before) - MARGIN;
    for flaw in [
        Flaw::Loses,
        Flaw::SealsIn,
        Flaw::LowersResult,
        Flaw::OpensFinish,
        Flaw::ShutsIn,
        Flaw::MissesWin,
    ] {
        let has_it = |each: &Choice| match flaw {
            Flaw::Loses => matches!(each.effect, Effect::Loses(_)),
            Flaw::LowersResult => {
                let gives_up = each.effect == Effect::Stalls && each.worth == 0.0 && can_race;
                gives_up || each.worth < enough
            }
            Flaw::SealsIn => each.is_for_good && each.effect != Effect::Wins,
            Flaw::ShutsIn => each.shuts_in.is_some() && each.effect != Effect::Wins,
            Flaw::OpensFinish => each.next_to_finish.is_some() && !was_threatened,
            Flaw::MissesWin => can_win && each.effect != Effect::Wins,
        };
        if (choices.iter()).any(|each| each.flaw.is_none() && !has_it(each)) {
            for each in choices.iter_mut().filter(|each| has_it(each)) {
                each.flaw.get_or_insert(flaw);
            }
        }
    }
}

/// The first of a player's rivals who could finish, if it were their turn.
pub(super) fn next_to_finish(position: &Position, player: Corner) -> Option<Corner> {
    let after = |corner: &Corner| Some(position.next(*corner));
    let rivals = std::iter::successors(after(&player), after).take_while(|&next| next != player);
    let mut rivals = rivals.filter(|&other| !position.are_partners(player, other));
    rivals.find(|&rival| finishing_move(position, rival).is_some())
}

/// A move with which a player would finish, if it were their turn.
pub(super) fn finishing_move(position: &Position, player: Corner) -> Option<Route> {
    let to_move = position.with_turn(player)?;
    let side = Some(position.team(player).lowest());
    let wins = |&chosen: &Move| to_move.after_unchecked(chosen).winner() == side;
    to_move.route(to_move.moves().iter().find(wins)?).ok()
}
