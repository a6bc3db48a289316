//! Who may be helped by the engine.

use sternhalma::Corner;

use super::common::{require, require_right};
use super::play::check_turn;
use crate::refusal::{ErrorCode, Refusal};
use crate::seat::{Absence, Seat};
use crate::table::Table;
use crate::token::Keys;

impl Table {
    pub fn may_hint(&self, keys: &Keys) -> Result<(), Refusal> {
        // Whoever may not have hints is told that, whoever is to move.
        let own = self.likeliest(&self.played_by(keys));
        if !own.is_some_and(|corner| self.seat(corner).is_ok_and(|seat| seat.hints)) {
            self.check_help_is_fair()?;
        }
        self.check_in_play()?;
        check_turn(self.seat_to_move().ok_or_else(Refusal::game_over)?, keys)
    }

    /// Whether there is a person at this seat who has no hints, and could be allowed them.
    pub(crate) fn check_lacks_hints(&self, corner: Corner) -> Result<(), Refusal> {
        let seat = self.seat(corner)?;
        self.check_in_play()?;
        let code = ErrorCode::CannotAllowHints;
        let is_playing = seat.computer.is_none() && !self.game.places().contains(&corner);
        require(is_playing, code, "no person is playing that seat")?;
        let has_hints = seat.hints || self.check_help_is_fair().is_ok();
        require(!has_hints, code, "that player may already ask for hints")?;
        let message = "a computer cannot allow hints for someone who is away";
        let may_return = |seat: &Seat| {
            matches!(
                seat.absence(),
                Some(Absence::Left | Absence::Away | Absence::Timeout)
            )
        };
        require(!self.seats.iter().any(may_return), code, message)
    }

    /// A game from a record is there to be studied, whatever its players had agreed.
    pub fn may_review(&self) -> Result<(), Refusal> {
        if self.origin.from_record {
            Ok(())
        } else {
            self.check_help_is_fair()
        }
    }

    pub fn may_stop_review(&self, keys: &Keys) -> Result<(), Refusal> {
        self.may_review()?;
        let message = "only a game's players and its host can stop its review";
        require_right(keys, self.is_member(keys), message)
    }

    /// Help harms nobody if all the people are on one side.
    fn check_help_is_fair(&self) -> Result<(), Refusal> {
        let people: Vec<Corner> = self.corners_where(|seat| seat.computer.is_none()).collect();
        let start = self.game.start();
        let is_one_side = people.iter().all(|&it| start.are_partners(people[0], it));
        // In a game that the server arranged, the result also matters to those who have left it.
        let is_harmless = is_one_side && self.options.venue.has_host();
        let is_fair = self.is_over() || self.options.hints || is_harmless;
        let message = "in a game with other people, hints and review wait until it is over";
        require(is_fair, ErrorCode::HelpNotAllowed, message)
    }
}
