use sternhalma::Corner;

use crate::refusal::{ErrorCode, Refusal};
use crate::table::Table;
use crate::token::Keys;

pub(super) fn check_has_token(keys: &Keys) -> Result<(), Refusal> {
    let message = "this needs a token, sent as `Authorization: Bearer TOKEN`";
    require(!keys.is_empty(), ErrorCode::NoToken, message)
}

pub(super) fn require(is_so: bool, code: ErrorCode, otherwise: &str) -> Result<(), Refusal> {
    if is_so {
        Ok(())
    } else {
        Err(Refusal::new(code, otherwise))
    }
}

pub(super) fn require_right(keys: &Keys, has_right: bool, otherwise: &str) -> Result<(), Refusal> {
    check_has_token(keys)?;
    require(has_right, ErrorCode::NotYourSeat, otherwise)
}

impl Table {
    /// The corners that `keys` play now.
    pub(crate) fn played_by(&self, keys: &Keys) -> Vec<Corner> {
        self.corners_where(|seat| seat.is_played_by(keys)).collect()
    }

    /// Those, and the corners at which a computer stands in for them.
    pub(crate) fn held_by(&self, keys: &Keys) -> Vec<Corner> {
        self.corners_where(|seat| seat.is_held_by(keys)).collect()
    }

    pub(super) fn check_started(&self) -> Result<(), Refusal> {
        require(
            self.has_started(),
            ErrorCode::NotStarted,
            "play begins when no seat is open",
        )
    }

    pub(super) fn check_in_play(&self) -> Result<(), Refusal> {
        if self.is_over() {
            Err(Refusal::game_over())
        } else {
            self.check_started()
        }
    }
}
