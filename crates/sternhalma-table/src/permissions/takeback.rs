//! What an undo would undo.

use sternhalma::{Corner, Move, Termination, Turn};

use super::common::require;
use crate::offer::Terms;
use crate::refusal::{ErrorCode, Refusal};
use crate::table::Table;
use crate::token::Keys;

impl Table {
    pub(super) fn takeback_terms(&self, corners: &[Corner]) -> Result<Terms, Refusal> {
        // A computer that was seated for a rematch cannot give away its person's result.
        let mut computers = self.seats.iter().filter_map(|seat| seat.computer);
        // Without a host, a result counts for something beyond the table.
        let is_final = self.is_over() && !self.options.venue.has_host();
        if is_final || self.rematch.is_some() || computers.any(|computer| computer.is_late) {
            return Err(Refusal::game_over());
        } else if self.has_ended_by_choice() {
            return Ok(Terms::Resume);
        }
        let last = self.last_move_of(|corner| corners.is_empty() || corners.contains(&corner));
        let none = || {
            Refusal::new(
                ErrorCode::NothingToTakeBack,
                "you have no move to take back",
            )
        };
        // Once the others have played on, the winner's place stands.
        let ply = last
            .filter(|&ply| Some(ply) >= self.origin.played_on_at)
            .ok_or_else(none)?;
        let is_theirs = |(ply, turn): (usize, &Turn)| {
            self.is_unasked(turn.corner) && !self.computer_moves.contains(&ply)
        };
        let is_free = !self
            .game
            .turns()
            .iter()
            .enumerate()
            .skip(ply)
            .any(is_theirs);
        require(
            is_free,
            ErrorCode::NothingToTakeBack,
            "that would undo a move of someone who is away",
        )?;
        Ok(Terms::TakeBackTo(ply))
    }

    fn has_ended_by_choice(&self) -> bool {
        let reason = self.game.outcome().map(|outcome| outcome.reason);
        matches!(reason, Some(Termination::Resigned | Termination::Agreed))
    }

    /// The number of moves before the last one, not a pass, by a corner that `counts`.
    pub(crate) fn last_move_of(&self, counts: impl Fn(Corner) -> bool) -> Option<usize> {
        let mut turns = self.game.turns().iter();
        turns.rposition(|turn| counts(turn.corner) && turn.route.to_move() != Move::Pass)
    }

    /// The seat of `keys` that a computer took last, unless they have done something since.
    pub(super) fn seat_just_left(&self, keys: &Keys) -> Option<Corner> {
        let left = self.seats.iter().filter(|seat| seat.is_held_by(keys));
        let (since, corner) = left
            .filter_map(|seat| Some((seat.computer?.since, seat.corner)))
            .max()?;
        let own = self.played_by(keys);
        let has_moved = self.last_move_of(|corner| own.contains(&corner)) >= Some(since.ply);
        let has_ended_it = !own.is_empty() && self.has_ended_by_choice();
        let may_return = self.rematch.is_none() && self.check_may_return(corner).is_ok();
        (!has_moved && !has_ended_it && may_return).then_some(corner)
    }
}
