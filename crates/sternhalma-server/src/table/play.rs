//! Moving and resigning.

use sternhalma::{Corner, IllegalMove, Move, Route};

use super::draft::{no_token, not_yours};
use super::{Draft, STAND_IN_LEVEL};
use crate::limits;
use crate::protocol::{ChatKind, ErrorCode, NewMove};
use crate::refusal::Refusal;
use crate::secret::Keys;

impl Draft {
    pub fn play(&mut self, keys: &Keys, new: &NewMove) -> Result<(), Refusal> {
        let route = read_route(&new.r#move)?;
        self.check_current(new)?;
        self.check_started()?;
        let seat = self.table.seat_to_move().ok_or(IllegalMove::GameOver)?;
        let corner = seat.corner;
        if keys.is_empty() {
            return Err(no_token());
        } else if !seat.is_played_with(keys) {
            let message =
                format!("corner {corner} is to move, and your token does not hold that seat");
            return Err(Refusal::new(ErrorCode::NotYourTurn, message).with("corner", corner));
        }
        check_length(self.table.ply() + 1)?;
        self.table.game.play_route(&route)?;
        self.review_offer(Some(corner).filter(|_| route.to_move() != Move::Pass));
        Ok(())
    }

    fn check_current(&self, new: &NewMove) -> Result<(), Refusal> {
        let (ply, version) = (self.table.ply(), self.table.version);
        if new.ply != ply as u64 {
            let message = format!(
                "this move is for ply {}, but the game is at ply {ply}",
                new.ply
            );
            return Err(Refusal::new(ErrorCode::WrongPly, message).with("ply", ply));
        }
        match new.version {
            Some(seen) if seen != u64::from(version) => {
                let message = format!(
                    "this move is for version {seen}, but the game is at version {version}"
                );
                Err(Refusal::new(ErrorCode::StaleVersion, message).with("version", version))
            }
            _ => Ok(()),
        }
    }

    /// A computer's move, for its own seat or for a person whose time has run out.
    pub fn play_by_computer(&mut self, chosen: Move) -> Result<(), Refusal> {
        let seat = self.table.seat_to_move().ok_or(IllegalMove::GameOver)?;
        if seat.level.is_none() {
            self.note(ChatKind::TimedOut, seat.corner);
        }
        self.table.game.play(chosen)?;
        self.review_offer(None);
        Ok(())
    }

    pub fn resign(&mut self, keys: &Keys, corner: Option<u8>) -> Result<(), Refusal> {
        let own = self.own_corners(keys)?;
        self.check_in_play()?;
        let to_move = self
            .table
            .game
            .turn()
            .map(Corner::number)
            .filter(|turn| own.contains(turn));
        let corner = corner.or(to_move).unwrap_or(own[0]);
        let loser = Corner::from_number(corner).filter(|_| own.contains(&corner));
        let loser =
            loser.ok_or_else(|| not_yours(keys, "only a seat's own player can resign it"))?;
        if self.table.seats.len() > 2 {
            self.seat(corner)?.level = Some(STAND_IN_LEVEL);
        } else {
            self.table
                .game
                .resign(loser)
                .map_err(|error| Refusal::new(ErrorCode::CannotResign, error))?;
        }
        self.note(ChatKind::Resigned, corner);
        self.table.offer = None;
        Ok(())
    }
}

/// Solitaire never stalls, so without this a game could grow for ever.
pub fn check_length(moves: usize) -> Result<(), Refusal> {
    if moves <= limits::MOVES {
        return Ok(());
    }
    let message = format!("a game on this server has at most {} moves", limits::MOVES);
    Err(Refusal::new(ErrorCode::GameTooLong, message).with("limit", limits::MOVES))
}

pub fn read_route(text: &str) -> Result<Route, Refusal> {
    let route = (text.parse()).map_err(|error| Refusal::new(ErrorCode::BadMove, error))?;
    check_route(&route)?;
    Ok(route)
}

/// The rules let a chain go round in circles.
pub(super) fn check_route(route: &Route) -> Result<(), Refusal> {
    match route.holes().nth(limits::ROUTE_HOLES) {
        None => Ok(()),
        Some(_) => Err(Refusal::new(
            ErrorCode::BadMove,
            format!("a route names at most {} holes", limits::ROUTE_HOLES),
        )),
    }
}
