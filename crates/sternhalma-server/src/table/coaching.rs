//! When the engine may help, and whom.

use super::Table;
use super::draft::{game_over, no_token, not_yours};
use crate::protocol::ErrorCode;
use crate::refusal::Refusal;
use crate::secret::Keys;

impl Table {
    pub fn check_help_allowed(&self) -> Result<(), Refusal> {
        let people = self.corners_where(|seat| seat.level.is_none()).count();
        if self.is_over() || self.options.hints || people <= 1 {
            return Ok(());
        }
        let message = "in a game with other people, hints and review wait until it is over";
        Err(Refusal::new(ErrorCode::HelpNotAllowed, message))
    }

    pub fn check_hint_allowed(&self, keys: &Keys) -> Result<(), Refusal> {
        self.check_help_allowed()?;
        let corner = self.game.turn().ok_or_else(game_over)?.number();
        if keys.is_empty() {
            Err(no_token())
        } else if self.holdings(keys).corners.contains(&corner) {
            Ok(())
        } else {
            let message = format!("a hint is for corner {corner}, which your token does not hold");
            Err(Refusal::new(ErrorCode::NotYourTurn, message).with("corner", corner))
        }
    }

    pub fn check_may_stop_review(&self, keys: &Keys) -> Result<(), Refusal> {
        self.check_help_allowed()?;
        if self.is_host(keys) || self.seats.iter().any(|seat| seat.opens_to(keys)) {
            return Ok(());
        }
        let message = "only a game's players and its host can stop its review";
        Err(not_yours(keys, message))
    }
}
