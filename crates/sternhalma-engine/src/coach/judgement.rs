//! The verdict on one move.

use sternhalma::{Corner, Game, Move, Route, Turn};

use super::{
    choices::Choices,
    figures::moves,
    loss::{self, Comparison, HORIZON},
    reasons,
    remark::Remark,
    verdict::Verdict,
};
use crate::{host::Host, teams::is_done};

/// What the engine makes of one move of a game.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Judgement {
    /// Who moved.
    pub corner: Corner,
    /// Their move.
    pub route: Route,
    /// The engine's move, or theirs if that is as good.
    pub best: Route,
    /// How good their move was.
    pub verdict: Verdict,
    /// What it lost against the best, in moves.
    pub loss: f64,
    /// How much that lowered their chance of the next place, from 0 to 1.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) chance_lost: f32,
    /// What was wrong with an inaccuracy or worse, and otherwise what was right.
    pub remark: Remark,
    /// Whether a computer made the move in a person's seat. It then counts for and against nobody.
    #[cfg_attr(feature = "serde", serde(default))]
    #[cfg_attr(feature = "openapi", schema(required))]
    pub stand_in: bool,
}

impl Judgement {
    /// Judges the move that has `ply` others before it, just as a [`Review`](super::Review) of the
    /// game does. An error is judged the same with or without the moves after it. There is no
    /// answer past the last move, or if the host cancels.
    pub fn of(game: &Game, ply: usize, host: &impl Host) -> Option<Judgement> {
        let mut before = game.clone();
        before.truncate(ply);
        judge(game, ply, &Choices::of(&before, host)?, host)
    }

    /// Whether it is an inaccuracy or worse, and the player's own.
    pub fn is_own_error(&self) -> bool {
        self.verdict.is_error() && !self.stand_in
    }
}

/// `choices` are those of the position before the move.
pub(super) fn judge(
    game: &Game,
    ply: usize,
    choices: &Choices,
    host: &dyn Host,
) -> Option<Judgement> {
    let turn = game.turns().get(ply)?;
    let (corner, played) = (turn.corner, turn.route.to_move());
    let taken = moves_taken(game, ply, corner);
    let Comparison { best, loss, finish } = loss::compare(choices, played, taken, host);
    let fault = reasons::fault(choices, played, best, finish);
    // What only the network sees counts half at the horizon, and less beyond it.
    let loss = match fault.is_opinion() && choices.flaw(played).is_none() {
        true => loss * HORIZON / (HORIZON + choices.race.time_left(corner)),
        false => loss,
    };
    let outlook = choices.outlook;
    let by_delay = outlook.chance(corner) - outlook.delayed(corner, loss).chance(corner);
    let chance_lost = by_delay.max(choices.worth_lost(played));
    let verdict = Verdict::of(loss, chance_lost);
    let judgement = Judgement {
        corner,
        route: turn.route.clone(),
        best: match verdict {
            Verdict::Best => turn.route.clone(),
            _ => choices.position().route(best).ok()?,
        },
        verdict,
        loss: moves(loss),
        chance_lost,
        remark: match verdict.is_error() {
            true => fault,
            false => reasons::merit(choices, played, finish.filter(|_| best == played)),
        },
        stand_in: false,
    };
    (!host.is_cancelled()).then_some(judgement)
}

/// The moves that a player made from `ply` on, if the last of them filled their goal.
fn moves_taken(game: &Game, ply: usize, player: Corner) -> Option<u32> {
    let turns = game.turns();
    let is_own = |turn: &Turn| turn.corner == player;
    let is_move = |turn: &Turn| is_own(turn) && turn.route.to_move() != Move::Pass;
    let last = turns.iter().rposition(is_move)?;
    let end = (game.positions().nth(last)?).after_unchecked(turns[last].route.to_move());
    let own = turns.get(ply..=last)?.iter().filter(|turn| is_own(turn));
    is_done(&end, player).then(|| own.count() as u32)
}
