//! How a table's players came together, and so what they may do at it.

use serde::{Deserialize, Serialize};

use crate::token::GameId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    /// One of them made the game, and is its host. At the other venues nobody is.
    #[default]
    Friends,
    /// The server paired them.
    Strangers { rated: bool },
    /// They are entrants of the event that has this id.
    Event(GameId),
}

impl Venue {
    pub(crate) fn has_host(&self) -> bool {
        *self == Self::Friends
    }

    pub fn is_among_strangers(self) -> bool {
        matches!(self, Self::Strangers { .. })
    }

    pub(crate) fn is_rated(self) -> bool {
        self == Self::Strangers { rated: true }
    }

    pub fn event(self) -> Option<GameId> {
        match self {
            Self::Event(id) => Some(id),
            _ => None,
        }
    }
}
