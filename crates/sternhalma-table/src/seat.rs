//! A seat, who holds it and who plays it.

use serde::{Deserialize, Serialize};
use sternhalma::{Colour, Corner, Level, Player};
use utoipa::ToSchema;

use crate::text::Name;
use crate::time::Timestamp;
use crate::token::{Key, Keys};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub corner: Corner,
    pub name: Option<Name>,
    /// The name is that of a player, who holds the seat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub named: bool,
    pub colour: Colour,
    /// The moves that the computer made for it before the game.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub head_start: u8,
    /// Hints are allowed for this seat, though not for the whole table.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hints: bool,
    /// Its person is willing to read what strangers write.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) free_chat: bool,
    /// Stays when a computer stands in, so that the person can still chat, and come back.
    pub(crate) holder: Option<Key>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) computer: Option<Computer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) link: Option<Link>,
    /// Those who lost the seat without being asked, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) former: Vec<Key>,
    /// One of `former`, who waits for the holder to give the seat back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) claimant: Option<Key>,
}

fn is_zero(moves: &u8) -> bool {
    *moves == 0
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Computer {
    pub level: Level,
    /// Why it stands in for the holder, if there is one.
    pub absence: Option<Absence>,
    /// When it sat down. The default is for one that has been there from the start.
    pub since: Moment,
    /// It took the seat, after the end, of someone who had played to the end and was not asked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_late: bool,
    /// The seat is its own, but in the record that was opened a person had moved for it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub follows_person: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Moment {
    /// The number of moves that had been made.
    pub ply: usize,
    /// The table's, which orders what happened between two moves.
    pub version: u32,
}

/// Why someone does not play a seat that was theirs: they resigned it, they left it to a
/// computer, a computer was seated while they were away, someone else took it by a link, or they ran
/// out of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Absence {
    Resigned,
    Left,
    Away,
    Replaced,
    Timeout,
}

/// A private link that gives the seat to whoever claims it, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Link {
    pub key: Key,
    pub expires: Timestamp,
    /// The holder made it, and so has agreed to lose the seat.
    pub by_holder: bool,
    /// It makes its claimant the host.
    pub host: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SeatKind {
    Human,
    Open,
    Computer,
}

impl Seat {
    /// The level of a computer that plays for a person, unless they choose another.
    pub(crate) const STAND_IN_LEVEL: Level = match Level::new(3) {
        Ok(level) => level,
        Err(_) => unreachable!(),
    };

    pub fn kind(&self) -> SeatKind {
        match (self.computer, self.holder) {
            (Some(_), _) => SeatKind::Computer,
            (None, Some(_)) => SeatKind::Human,
            (None, None) => SeatKind::Open,
        }
    }

    /// The level of the computer that plays here now.
    pub fn level(&self) -> Option<Level> {
        self.computer.map(|computer| computer.level)
    }

    /// Why a computer stands in for this seat's person, if one does.
    pub fn absence(&self) -> Option<Absence> {
        self.computer?.absence
    }

    /// Whose seat it is. A stand-in does not change that.
    pub fn player(&self) -> Player {
        match (self.holder, self.level()) {
            (None, Some(level)) => Player::Computer(level),
            _ => Player::Human,
        }
    }

    /// Whether a computer's move here has to be told apart from a person's.
    pub(crate) fn has_person(&self) -> bool {
        self.holder.is_some() || self.computer.is_some_and(|it| it.follows_person)
    }

    /// Whether these are the keys of the seat's person, even if a computer now plays for them.
    pub(crate) fn is_held_by(&self, keys: &Keys) -> bool {
        self.holder.is_some_and(|holder| keys.contains(holder))
    }

    /// The key of the person who makes its moves now.
    pub(crate) fn person(&self) -> Option<Key> {
        self.holder.filter(|_| self.computer.is_none())
    }

    pub(crate) fn is_played_by(&self, keys: &Keys) -> bool {
        self.person().is_some_and(|key| keys.contains(key))
    }

    /// The one of `keys` that lost this seat to someone else.
    pub(crate) fn former_among(&self, keys: &Keys) -> Option<Key> {
        self.former.iter().copied().rfind(|&key| keys.contains(key))
    }

    pub(crate) fn live_link(&self, now: Timestamp) -> Option<Link> {
        self.link.filter(|link| now < link.expires)
    }
}
