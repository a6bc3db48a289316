//! Everything that can be asked of a table.

use sternhalma::{Corner, Level, Move, Route};

use crate::chat::Phrase;
use crate::offer::OfferKind;
use crate::text::{Message, Name};
use crate::token::Key;

#[derive(Clone, Debug)]
pub enum Command {
    /// `ply` and `version` are what the sender saw, so that a move is never made twice, or after a
    /// take-back.
    Move {
        route: Route,
        ply: u64,
        version: Option<u64>,
    },
    /// Without a corner: the seat to move if it is the sender's, or else their first. With `team`,
    /// the sender also agrees, for their other seats, that this seat's team resigns.
    Resign {
        corner: Option<Corner>,
        team: bool,
        version: Option<u64>,
    },
    /// With the `version` that the sender saw, a request that is sent twice undoes only once.
    Offer {
        kind: OfferKind,
        /// The seat that hints are for. Without one, as in a resignation.
        corner: Option<Corner>,
        version: Option<u64>,
    },
    Answer {
        offer: u32,
        accept: bool,
    },
    Say {
        message: Message,
        corner: Option<Corner>,
    },
    SayPhrase(Phrase),
    /// Says whether the sender wants strangers at this table to write what they like.
    FreeChat {
        on: bool,
    },
    /// `key` is to hold the seat. Without a corner, it takes the first that is open.
    Join {
        key: Key,
        corner: Option<Corner>,
        name: Option<Name>,
    },
    Rename {
        corner: Corner,
        name: Option<Name>,
    },
    SeatComputer {
        corner: Corner,
        level: Option<Level>,
    },
    /// Takes a seat back from a computer, or from whoever was given it in the sender's absence.
    Reclaim {
        corner: Corner,
    },
    AnswerReclaim {
        corner: Corner,
        accept: bool,
    },
    /// `host` says whether the link carries that role, if the table is not to decide.
    IssueLink {
        corner: Corner,
        link: Key,
        host: Option<bool>,
    },
    WithdrawLink {
        corner: Corner,
    },
    /// Spends the link that is among the sender's keys, and gives its seat to `key`.
    Claim {
        key: Key,
    },
    /// Sets the least time that a computer takes over a move.
    Pace {
        milliseconds: u32,
    },
    /// Stops or restarts the computers and the clock, at a table round one screen.
    Pause {
        paused: bool,
    },

    // The rest come from the program that hosts the table, and never from a client.
    /// The answer to the [`Task`](crate::Task) for that turn.
    ComputerMove {
        turn: u32,
        chosen: Move,
    },
    /// The time for that turn has run out.
    Flag {
        turn: u32,
    },
    /// Stops or restarts a game, on behalf of an event's host.
    Hold {
        paused: bool,
    },
    /// Turns the chat off or on.
    Mute {
        muted: bool,
    },
    Decide(Verdict),
    /// An entrant of an event has another device, and `from` is to hold nothing.
    Rekey {
        from: Key,
        to: Key,
    },
    /// The game's host has connected. From then on, a game round their screen pauses if time runs out without them.
    HostArrives,
    /// The last connection of the game's host is closing.
    HostLeaves,
    /// The player with `key` has been deleted. `heir` is a key that nobody has.
    Forget {
        key: Key,
        heir: Key,
    },
    /// A seat has changed hands in another game of the same series.
    Follow(Handover),
}

/// How the host of an event ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This seat's side takes the next place, and the rest follow by distance.
    Winner(Corner),
    Draw,
    /// The side with the lowest distance does. It is a draw if that is tied and nobody has a place.
    Distance,
}

impl Command {
    /// An offer from someone who sees the table as it is.
    pub const fn offer(kind: OfferKind) -> Self {
        Self::Offer {
            kind,
            corner: None,
            version: None,
        }
    }

    /// A resignation from someone who sees the table as it is.
    pub const fn resign(corner: Option<Corner>) -> Self {
        Self::Resign {
            corner,
            team: corner.is_none(),
            version: None,
        }
    }

    /// The same for all the sender's seats in a team.
    pub const fn concede(corner: Corner) -> Self {
        Self::Resign {
            corner: Some(corner),
            team: true,
            version: None,
        }
    }

    /// An offer of hints for one seat.
    pub const fn allow_hints(corner: Corner) -> Self {
        Self::Offer {
            kind: OfferKind::Hints,
            corner: Some(corner),
            version: None,
        }
    }

    /// The version of the state that the sender saw, if they said.
    pub fn seen_version(&self) -> Option<u64> {
        match *self {
            Self::Move { version, .. }
            | Self::Resign { version, .. }
            | Self::Offer { version, .. } => version,
            _ => None,
        }
    }

    /// Whether it can move a seat, which then moves in the whole series: the games that led to
    /// this one by rematches, and those that follow it. Someone at any of them counts as present,
    /// and the others must [`Follow`](Self::Follow) in the same transaction.
    pub fn spans_series(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Reclaim { .. } | AnswerReclaim { .. } | IssueLink { .. } | Claim { .. }
        )
    }
}

/// A seat passing from one key to another.
#[derive(Clone, Debug)]
pub struct Handover {
    pub(crate) corner: Corner,
    pub(crate) from: Option<Key>,
    pub(crate) to: Key,
    /// Whoever loses the seat agreed to that, and so has no claim to it afterwards.
    pub(crate) is_willing: bool,
    /// The hosts whose role goes with it, if it does.
    pub(crate) hosts: Vec<Key>,
}
