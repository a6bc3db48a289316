//! A game with the people at it, and what each of them may do. No I/O.

mod coaching;
mod create;
mod draft;
mod offers;
mod play;
mod record;
mod saved;
mod seating;
mod text;
mod view;

use serde::{Deserialize, Serialize};
use sternhalma::{Corner, Game};

pub use self::draft::Draft;
use self::offers::Proposal;
pub use self::play::{check_length, read_route};
use crate::clock::Timestamp;
use crate::protocol::{Holdings, SeatKind};
use crate::secret::{Key, Keys};

/// The level of a computer that plays for a person, unless they chose another.
pub const STAND_IN_LEVEL: u8 = 3;

#[derive(Clone)]
pub struct Table {
    pub id: String,
    pub version: u32,
    pub updated: Timestamp,
    pub game: Game,
    pub seats: Vec<Seat>,
    pub options: Options,
    hosts: Vec<Key>,
    offer: Option<Proposal>,
    rematch: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Options {
    /// A coin or die chose who starts.
    tossed: bool,
    pub move_seconds: Option<u32>,
    pub pace_ms: u32,
    hints: bool,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub corner: u8,
    name: Option<String>,
    colour: u8,
    /// Stays when a computer takes over, so that the person can still chat, and play a rematch.
    holder: Option<Key>,
    /// The level of the computer that plays here.
    pub level: Option<u8>,
    /// Becomes the holder when it is claimed.
    link: Option<Key>,
}

impl Seat {
    pub fn kind(&self) -> SeatKind {
        match (self.level, &self.holder) {
            (Some(_), _) => SeatKind::Computer,
            (None, Some(_)) => SeatKind::Human,
            (None, None) => SeatKind::Open,
        }
    }

    /// Whether these are the keys of the seat's person, even if a computer now plays for them.
    pub fn opens_to(&self, keys: &Keys) -> bool {
        keys.open(self.holder.as_ref())
    }

    fn is_played_with(&self, keys: &Keys) -> bool {
        self.kind() == SeatKind::Human && self.opens_to(keys)
    }
}

impl Table {
    pub fn ply(&self) -> usize {
        self.game.turns().len()
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn has_started(&self) -> bool {
        self.open_corners().next().is_none()
    }

    pub fn has_people(&self) -> bool {
        self.corners_of(SeatKind::Human).next().is_some()
    }

    pub fn open_corners(&self) -> impl Iterator<Item = u8> {
        self.corners_of(SeatKind::Open)
    }

    fn corners_of(&self, kind: SeatKind) -> impl Iterator<Item = u8> {
        self.corners_where(move |seat| seat.kind() == kind)
    }

    fn corners_where(&self, test: impl Fn(&Seat) -> bool) -> impl Iterator<Item = u8> {
        self.seats
            .iter()
            .filter(move |seat| test(seat))
            .map(|seat| seat.corner)
    }

    pub fn holdings(&self, keys: &Keys) -> Holdings {
        let corners = self
            .corners_where(|seat| seat.is_played_with(keys))
            .collect();
        Holdings {
            corners,
            host: self.is_host(keys),
        }
    }

    fn is_host(&self, keys: &Keys) -> bool {
        self.hosts.iter().any(|host| keys.open(Some(host)))
    }

    /// While play is on.
    fn seat_to_move(&self) -> Option<&Seat> {
        let turn = self.game.turn().filter(|_| self.has_started())?;
        self.seats.iter().find(|seat| seat.corner == turn.number())
    }

    /// The seat to move, if the server must move for it unasked: at once, or when its time is up.
    pub fn seat_awaiting_server(&self) -> Option<&Seat> {
        self.seat_to_move()
            .filter(|seat| seat.level.is_some() || self.options.move_seconds.is_some())
    }

    /// Each seat, with its corner as the rules know it.
    fn seated(&self) -> impl Iterator<Item = (Corner, &Seat)> {
        self.game.start().corners().zip(&self.seats)
    }
}
