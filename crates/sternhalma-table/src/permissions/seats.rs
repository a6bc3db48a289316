//! Who may take, rename, give away and take back a seat. Nobody who is connected loses one unasked.

use sternhalma::Corner;

use super::common::{check_has_token, require, require_right};
use crate::context::Context;
use crate::limits;
use crate::refusal::{ErrorCode, Refusal};
use crate::seat::{Link, Seat, SeatKind};
use crate::table::Table;
use crate::time::Timestamp;
use crate::token::{Key, Keys};

/// How someone would have a seat back.
pub(crate) enum Return {
    FromComputer,
    /// From a person who is not there, to this key.
    FromAbsent(Key),
    /// From a person who is connected, and must be asked.
    ByAsking(Key),
}

fn in_use(seat: &Seat, why: &str) -> Refusal {
    let message = format!("the player at corner {} {why}", seat.corner);
    Refusal::new(ErrorCode::SeatInUse, message).about(seat.corner)
}

fn check_absent(seat: &Seat, keys: &Keys, present: &Keys) -> Result<(), Refusal> {
    match seat.is_held_by(keys) || !seat.is_held_by(present) {
        true => Ok(()),
        false => Err(in_use(seat, "is still connected")),
    }
}

fn by_days(seat: &Seat) -> Refusal {
    in_use(seat, "keeps that seat, since the game is played by days")
}

impl Table {
    /// In a game by days, being away is how it is played.
    pub(crate) fn awaits_by_days(&self, seat: &Seat) -> bool {
        self.options.move_days.is_some() && seat.holder.is_some() && !self.is_over()
    }

    /// Returns the corner that would be taken.
    pub(crate) fn may_join(&self, corner: Option<Corner>) -> Result<Corner, Refusal> {
        let first_open = self.corners_of(SeatKind::Open).next();
        let first_open =
            first_open.ok_or_else(|| Refusal::new(ErrorCode::NoOpenSeat, "no seat is open"))?;
        let corner = corner.unwrap_or(first_open);
        if self.seat(corner)?.kind() != SeatKind::Open {
            let message = format!("the seat at corner {corner} is taken");
            return Err(Refusal::new(ErrorCode::SeatTaken, message).about(corner));
        }
        Ok(corner)
    }

    /// Returns the seat, if `keys` are its holder's or the host's.
    pub(crate) fn may_manage(&self, keys: &Keys, corner: Corner) -> Result<&Seat, Refusal> {
        let seat = self.seat(corner)?;
        let has_right = self.is_host(keys) || seat.is_held_by(keys);
        require_right(
            keys,
            has_right,
            "only that seat's player or the host can do this",
        )?;
        self.check_has_host()?;
        Ok(seat)
    }

    pub(crate) fn may_rename(&self, keys: &Keys, corner: Corner) -> Result<&Seat, Refusal> {
        let seat = self.may_manage(keys, corner)?;
        let message = "that seat bears the name that its player has taken";
        require(!seat.named, ErrorCode::NameIsFixed, message)?;
        Ok(seat)
    }

    pub(crate) fn may_seat_computer(
        &self,
        keys: &Keys,
        corner: Corner,
        context: &Context,
    ) -> Result<(), Refusal> {
        let seat = self.seat(corner)?;
        let is_host_away = self
            .host_away_from(&context.present, context.uptime.since)
            .is_some_and(|from| from <= context.now);
        let deputises = is_host_away && self.is_member(keys) && seat.computer.is_none();
        if !deputises {
            self.may_manage(keys, corner)?;
        }
        match seat.computer {
            None if self.awaits_by_days(seat) && !seat.is_held_by(keys) => Err(by_days(seat)),
            None => check_absent(seat, keys, &context.present),
            // Its level is part of the result.
            Some(_) if self.is_over() => Err(Refusal::game_over()),
            Some(_) => Ok(()),
        }
    }

    /// When the players may begin to seat computers themselves, unless the host is there.
    pub(crate) fn host_away_from(&self, present: &Keys, up_since: Timestamp) -> Option<Timestamp> {
        let is_away = self.options.venue.has_host() && !self.is_host(present);
        is_away.then(|| self.hosting.seen.max(up_since) + limits::HOST_ABSENCE)
    }

    pub(crate) fn may_link(
        &self,
        keys: &Keys,
        corner: Corner,
        present: &Keys,
    ) -> Result<&Seat, Refusal> {
        let seat = self.may_manage(keys, corner)?;
        if self.options.move_days.is_some() && seat.holder.is_some() && !seat.is_held_by(keys) {
            return Err(by_days(seat));
        }
        if seat.player_id().is_some() && !seat.is_held_by(keys) {
            return Err(in_use(seat, "keeps that seat, since they have a name"));
        }
        check_absent(seat, keys, present)?;
        Ok(seat)
    }

    /// Whether a link that `keys` make for `seat` carries the host's role.
    pub(crate) fn may_pass_host(
        &self,
        keys: &Keys,
        seat: &Seat,
        wish: Option<bool>,
    ) -> Result<bool, Refusal> {
        let is_host = self.is_host(keys);
        require_right(
            keys,
            is_host || wish != Some(true),
            "only the host can pass on that role",
        )?;
        let is_only_seat =
            (self.only_seat_of(keys)).is_some_and(|it| self.is_one_player(it, seat.corner));
        Ok(wish.unwrap_or(is_host && is_only_seat))
    }

    /// The seat whose link carries the host's role, unless the host says otherwise.
    pub(crate) fn host_seat(&self) -> Option<Corner> {
        self.only_seat_of(&self.host_keys())
    }

    fn only_seat_of(&self, host: &Keys) -> Option<Corner> {
        match self.players_among(&self.held_by(host))[..] {
            [corner] if !self.hosting.shared => Some(corner),
            _ => None,
        }
    }

    /// Returns the seat whose link is among `keys`, and that link.
    pub(crate) fn may_claim(
        &self,
        keys: &Keys,
        key: Key,
        context: &Context,
    ) -> Result<(&Seat, Link), Refusal> {
        check_has_token(keys)?;
        let mut links = self
            .seats
            .iter()
            .filter_map(|seat| Some((seat, seat.live_link(context.now)?)));
        let (seat, link) = links
            .find(|(_, link)| keys.contains(link.key))
            .ok_or_else(|| {
                let message =
                    "this link has been used, has been withdrawn or is too old; ask for a new one";
                Refusal::new(ErrorCode::LinkExpired, message)
            })?;
        require(
            key != link.key,
            ErrorCode::Malformed,
            "the new token must differ from the link's",
        )?;
        if !link.by_holder {
            check_absent(seat, keys, &context.present)?;
        }
        Ok((seat, link))
    }

    pub(crate) fn may_reclaim(
        &self,
        keys: &Keys,
        corner: Corner,
        present: &Keys,
    ) -> Result<Return, Refusal> {
        let seat = self.seat(corner)?;
        if seat.is_held_by(keys) {
            let is_away = seat.computer.is_some();
            require(is_away, ErrorCode::SeatTaken, "you are playing that seat")
                .map_err(|it| it.about(corner))?;
            self.check_may_return(corner)?;
            return Ok(Return::FromComputer);
        }
        check_has_token(keys)?;
        let never = || Refusal::new(ErrorCode::NotYourSeat, "that seat was never yours");
        let key = seat.former_among(keys).ok_or_else(never)?;
        if !seat.is_held_by(present) {
            return Ok(Return::FromAbsent(key));
        }
        let is_free = seat.claimant.is_none_or(|claimant| claimant == key);
        require(
            is_free,
            ErrorCode::OfferPending,
            "someone else has asked for that seat",
        )?;
        Ok(Return::ByAsking(key))
    }

    /// Whether a seat's person could play it again in the computer's place.
    pub(super) fn check_may_return(&self, corner: Corner) -> Result<(), Refusal> {
        // Who sat where at the end is part of an event's result.
        if self.is_over() && self.options.venue.event().is_some() {
            return Err(Refusal::game_over());
        }
        match self.is_out_of_time(corner) {
            true => Err(Refusal::out_of_time(corner)),
            false => Ok(()),
        }
    }

    /// Returns the key that has asked for the seat.
    pub(crate) fn may_answer_reclaim(&self, keys: &Keys, corner: Corner) -> Result<Key, Refusal> {
        let seat = self.seat(corner)?;
        require_right(
            keys,
            seat.is_held_by(keys),
            "only that seat's player can give it back",
        )?;
        seat.claimant
            .ok_or_else(|| Refusal::new(ErrorCode::NoOffer, "nobody is asking for that seat"))
    }
}
