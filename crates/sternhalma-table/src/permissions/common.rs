use sternhalma::Corner;

use crate::refusal::{ErrorCode, Refusal};
use crate::seat::{Absence, Moment};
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

    /// Which of someone's corners a request is for, if it does not say.
    pub(super) fn likeliest(&self, own: &[Corner]) -> Option<Corner> {
        let to_move = self.game.turn().filter(|turn| own.contains(turn));
        let mut still_in = own.iter().filter(|it| !self.game.places().contains(it));
        to_move.or(still_in.next().or(own.first()).copied())
    }

    /// Whether a seat went to a computer during this game without its person's leave. The computer
    /// then agrees to nothing for them.
    pub(super) fn is_unasked(&self, corner: Corner) -> bool {
        let computer = self.seat(corner).ok().and_then(|seat| seat.computer);
        computer
            .is_some_and(|it| it.absence == Some(Absence::Away) && it.since != Moment::default())
    }

    pub(super) fn has_unasked(&self) -> bool {
        self.seats.iter().any(|seat| self.is_unasked(seat.corner))
    }

    /// Without a host, each seat stays as the server gave it out.
    pub(super) fn check_has_host(&self) -> Result<(), Refusal> {
        let message = "in a game that the server arranged, seats keep their players and names";
        require(
            self.options.venue.has_host(),
            ErrorCode::NotInThisGame,
            message,
        )
    }

    pub(super) fn check_started(&self) -> Result<(), Refusal> {
        require(
            self.has_started(),
            ErrorCode::NotStarted,
            "play begins when no seat is open",
        )
    }

    pub(crate) fn check_in_play(&self) -> Result<(), Refusal> {
        if self.is_over() {
            Err(Refusal::game_over())
        } else {
            self.check_started()
        }
    }
}
