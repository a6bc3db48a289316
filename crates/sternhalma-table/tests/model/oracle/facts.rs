//! What the oracle knows of one game.

use std::collections::BTreeSet;
use std::time::Duration;

use sternhalma::{Corner, Game, Level, Position};
use sternhalma_table::{Absence, Command, Key, Keys, Name, Options, Timestamp};

#[derive(Clone)]
pub struct Facts {
    pub game: Game,
    /// As it was set up, whatever rules it has come to have.
    pub start: Position,
    /// The moves that had been made when the players played on.
    pub played_on_at: Option<usize>,
    /// The seat that the command in hand has changed.
    pub changed: Option<Corner>,
    pub options: Options,
    pub seats: Vec<Seat>,
    pub offer: Option<Offer>,
    pub offer_ids: Vec<u32>,
    pub computer_moves: BTreeSet<usize>,
    pub messages: usize,
    pub version: u32,
    /// Counts the waits for a move. The present one is no older than `turn_began`.
    pub turn: u32,
    pub turn_began: Timestamp,
    pub is_paused: bool,
    pub is_halted: bool,
    /// For how long the server had been up, in all, at `turn_began`.
    pub up_at_turn: Duration,
    /// With a clock: what each corner had at first, and after each move.
    pub clocks: Vec<[Duration; 6]>,
    /// The time that the present move had taken by `turn_began`.
    pub spent: Duration,
    /// The host was there at the first of these, and has given no sign since the second.
    pub host_seen: (Timestamp, Timestamp),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub corner: Corner,
    pub name: Option<Name>,
    pub head_start: u8,
    pub hints: bool,
    pub holder: Option<Key>,
    pub computer: Option<Level>,
    pub absence: Option<Absence>,
    /// The computer took it from someone who was away, after the game had ended.
    pub is_taken_late: bool,
    /// In the record that was opened, a person had moved for this seat.
    pub had_person: bool,
    pub lost_by: Vec<Key>,
    pub wanted_by: Option<Key>,
    pub link: Option<Link>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub key: Key,
    pub made: Timestamp,
    pub is_holders: bool,
    pub makes_host: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// `None` until it has been shown.
    pub id: Option<u32>,
    pub terms: Terms,
    pub yes: BTreeSet<Corner>,
    /// Something has happened that it must not outlast.
    pub is_void: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Terms {
    Keep(usize),
    Resume,
    Draw,
    Rematch,
    Hints(Corner),
    PlayOn,
}

impl Seat {
    /// The person who makes its moves.
    pub fn player(&self) -> Option<Key> {
        self.holder.filter(|_| self.computer.is_none())
    }

    pub fn is_open(&self) -> bool {
        self.holder.is_none() && self.computer.is_none()
    }

    pub fn is_held_by(&self, keys: &Keys) -> bool {
        self.holder.is_some_and(|key| keys.contains(key))
    }

    pub fn is_played_by(&self, keys: &Keys) -> bool {
        self.player().is_some_and(|key| keys.contains(key))
    }
}

impl Facts {
    pub fn find(&self, corner: Corner) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.corner == corner)
    }

    pub fn seat(&self, corner: Corner) -> &Seat {
        self.find(corner).expect("that corner has a seat")
    }

    pub fn seat_mut(&mut self, corner: Corner) -> &mut Seat {
        self.changed = Some(corner);
        let seat = self.seats.iter_mut().find(|seat| seat.corner == corner);
        seat.expect("that corner has a seat")
    }

    pub fn corners(&self, test: impl Fn(&Seat) -> bool) -> Vec<Corner> {
        let seats = self.seats.iter().filter(|seat| test(seat));
        seats.map(|seat| seat.corner).collect()
    }

    pub fn is_current(&self, command: &Command) -> bool {
        let seen = command.seen_version();
        seen.is_none_or(|seen| seen == u64::from(self.version))
    }

    pub fn has_started(&self) -> bool {
        !self.seats.iter().any(Seat::is_open)
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn mover(&self) -> Option<&Seat> {
        let turn = self.game.turn().filter(|_| self.has_started());
        turn.map(|corner| self.seat(corner))
    }

    /// Whether something has changed that is worth a new version, though the state may not show it.
    pub fn differs_in_private(&self, other: &Self) -> bool {
        self.offer != other.offer || self.is_paused != other.is_paused
    }

    /// What was offered to other players than those who now play must lapse, unless it leaves a
    /// result as it is.
    pub fn change_players(&mut self) -> bool {
        let offer = self
            .offer
            .as_mut()
            .filter(|it| !matches!(it.terms, Terms::Rematch | Terms::PlayOn));
        offer.map(|offer| offer.is_void = true).is_some()
    }

    pub fn forget_yes(&mut self, corner: Corner) {
        let theirs = self.players_corners(corner);
        if let Some(offer) = &mut self.offer {
            offer.yes.retain(|it| !theirs.contains(it));
        }
    }
}
