//! Who may move, resign, set the pace and pause.

use sternhalma::{Corner, IllegalMove, Termination};

use super::common::{check_has_token, require, require_right};
use crate::limits::check_length;
use crate::refusal::{ErrorCode, Refusal};
use crate::seat::{Absence, Seat, SeatKind};
use crate::table::Table;
use crate::token::Keys;

impl Table {
    pub(crate) fn may_move(&self, keys: &Keys) -> Result<Corner, Refusal> {
        self.check_started()?;
        // The same answer, whether a late move comes just before the flag is stored or just after.
        let reason = self.game.outcome().map(|outcome| outcome.reason);
        if matches!(reason, Some(Termination::Timeout | Termination::Aborted)) {
            return Err(Refusal::out_of_time(self.game.position().turn()));
        }
        let seat = self.seat_to_move().ok_or(IllegalMove::GameOver)?;
        check_turn(seat, keys)?;
        // Elsewhere a pause is only for the computers' sake, and a move in it gains nothing.
        let is_bound = self.options.has_flag() || !self.options.venue.has_host();
        let message = "the game is paused";
        require(!(is_bound && self.turn.paused), ErrorCode::Paused, message)?;
        check_length(self.ply() + 1, self.most_moves())?;
        Ok(seat.corner)
    }

    /// Returns the corner that would resign.
    pub(crate) fn may_resign(
        &self,
        keys: &Keys,
        corner: Option<Corner>,
    ) -> Result<Corner, Refusal> {
        let own = self.played_by(keys);
        require_right(
            keys,
            !own.is_empty(),
            "your token holds no seat in this game",
        )?;
        self.check_in_play()?;
        let is_placed = |corner: &Corner| self.game.places().contains(corner);
        let corner = corner.or(self.likeliest(&own)).unwrap_or(own[0]);
        require_right(
            keys,
            own.contains(&corner),
            "only a seat's own player can resign it",
        )?;
        let code = ErrorCode::CannotResign;
        require(
            self.seats.len() > 1,
            code,
            "solitaire has nobody to resign to",
        )?;
        require(
            !is_placed(&corner),
            code,
            "that player has already finished",
        )?;
        Ok(corner)
    }

    /// Whether this seat's resignation would end the game. A team gives up once all its people have
    /// agreed, by resigning earlier, or now by being played by `others`.
    pub(crate) fn gives_up_game(&self, corner: Corner, others: &Keys) -> bool {
        let start = self.game.start();
        let agrees = |seat: &Seat| match seat.computer {
            Some(computer) => matches!(computer.absence, None | Some(Absence::Resigned)),
            None => self.is_one_player(corner, seat.corner) || seat.is_played_by(others),
        };
        let mut team = self
            .seats
            .iter()
            .filter(|seat| start.are_partners(corner, seat.corner));
        start.teams().count() == 2 && team.all(agrees)
    }

    pub(super) fn may_concede(&self, keys: &Keys, corner: Corner) -> Result<(), Refusal> {
        self.may_resign(keys, Some(corner))?;
        let message = "resigning would leave the seat to a computer, and the game would go on";
        require(
            self.gives_up_game(corner, keys),
            ErrorCode::CannotResign,
            message,
        )
    }

    pub(crate) fn may_set_pace(&self, keys: &Keys) -> Result<(), Refusal> {
        let message = "only a game's players and its host can change the computers' pace";
        require_right(keys, self.is_member(keys), message)
    }

    pub(crate) fn may_pause(&self, keys: &Keys) -> Result<(), Refusal> {
        let is_near = |seat: &Seat| seat.kind() == SeatKind::Computer || seat.is_held_by(keys);
        let is_one_screen = self.is_host(keys) && self.seats.iter().all(is_near);
        require_right(
            keys,
            is_one_screen,
            "only a game round one screen can be paused",
        )
    }
}

pub(super) fn check_turn(to_move: &Seat, keys: &Keys) -> Result<(), Refusal> {
    check_has_token(keys)?;
    if to_move.is_played_by(keys) {
        Ok(())
    } else {
        Err(not_your_turn(to_move.corner))
    }
}

pub(super) fn not_your_turn(to_move: Corner) -> Refusal {
    let message = format!("corner {to_move} is to move, and your token does not hold that seat");
    Refusal::new(ErrorCode::NotYourTurn, message).about(to_move)
}
