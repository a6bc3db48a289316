//! A table, and the plain facts about it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sternhalma::{Corner, Game, Resignation, Termination};
use utoipa::ToSchema;

use crate::chat::{Chat, ChatEntry};
use crate::limits;
use crate::offer::Offer;
use crate::refusal::Refusal;
use crate::seat::{Seat, SeatKind};
use crate::time::{Clock, Timestamp};
use crate::token::{GameId, Key, Keys};
use crate::venue::Venue;

/// A game with people at it. [`Table::apply`] gives the table that follows a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) id: GameId,
    pub(crate) version: u32,
    pub(crate) updated: Timestamp,
    pub(crate) game: Game,
    pub(crate) seats: Vec<Seat>,
    pub(crate) options: Options,
    pub(crate) hosting: Hosting,
    pub(crate) turn: Turn,
    /// With a clock, the milliseconds that each move left on its maker's.
    pub(crate) readings: Vec<u32>,
    /// Nobody may chat.
    pub(crate) muted: bool,
    pub(crate) offer: Option<Offer>,
    pub(crate) origin: Origin,
    pub(crate) rematch: Option<GameId>,
    /// The moves, counted from 0, that a computer made for a person.
    pub(crate) computer_moves: BTreeSet<usize>,
    /// Those after which a computer took the seat, and the game went on.
    pub(crate) resignations: Vec<Resignation>,
    pub(crate) chat: Chat,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// A coin or die chooses who starts.
    pub tossed: bool,
    /// The time that a person has for each move, after which a computer makes it. A game has at
    /// most one of this, `clock` and `move_days`.
    pub move_seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub move_days: Option<u32>,
    #[serde(default, skip_serializing_if = "Venue::has_host")]
    pub venue: Venue,
    /// The least time that a computer takes over a move.
    pub pace_ms: u32,
    /// Hints and review are allowed during a game between people.
    pub hints: bool,
    /// The table passes for a person who has no move.
    #[serde(default)]
    pub auto_pass: bool,
    /// Each team is one player with several colours, who joins, leaves and is named once for all.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub whole_teams: bool,
}

/// The role of whoever made the game. It is a person's, unlike the program that hosts the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hosting {
    pub keys: Vec<Key>,
    /// When the host was last known to be there.
    pub seen: Timestamp,
    /// The host has held several seats, so a link to one of them may be for someone else.
    pub shared: bool,
    /// The host has followed this timed game live, and so is a person at a screen and not a script.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_watched: bool,
}

/// The present wait for a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Turn {
    /// Tells this turn from one at the same ply before a take-back.
    pub serial: u32,
    pub began: Timestamp,
    pub paused: bool,
    /// The host's [count of its downtime](crate::Uptime) at `began`.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub downtime_ms: u64,
    /// The time that this move had taken by `began`, before a pause or a change of player.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub spent_ms: u32,
}

fn is_zero<T: Default + PartialEq>(number: &T) -> bool {
    *number == T::default()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub created: Option<Timestamp>,
    pub from_record: bool,
    pub rematch_of: Option<GameId>,
    /// The length at which a game from a very large record could no longer be saved with it.
    pub most_moves: Option<usize>,
    /// The moves that had been made when the players agreed to play on, and so changed the rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_on_at: Option<usize>,
    /// The games that led to this one by rematches.
    #[serde(default, skip_serializing_if = "Tally::is_empty")]
    pub earlier: Tally,
}

/// Some finished games of a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub games: u32,
    pub draws: u32,
    /// By corner.
    pub wins: [u32; 6],
}

impl Tally {
    pub fn is_empty(&self) -> bool {
        self.games == 0
    }
}

/// Why a game that is not over goes no further: it has as many moves as a game may have, or a
/// computer at solitaire has stopped making progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Halt {
    TooLong,
    CannotFinish,
}

impl Table {
    pub fn id(&self) -> GameId {
        self.id
    }

    /// Rises with every change to the state that viewers see.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// When anything last happened.
    pub fn updated(&self) -> Timestamp {
        self.updated
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn chat(&self) -> &[ChatEntry] {
        &self.chat.0
    }

    pub fn rematch(&self) -> Option<GameId> {
        self.rematch
    }

    pub fn rematch_of(&self) -> Option<GameId> {
        self.origin.rematch_of
    }

    /// The number of moves so far.
    pub fn ply(&self) -> usize {
        self.game.turns().len()
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.turn.paused
    }

    pub fn has_started(&self) -> bool {
        self.corners_of(SeatKind::Open).next().is_none()
    }

    pub fn seat(&self, corner: Corner) -> Result<&Seat, Refusal> {
        let seat = self.seats.iter().find(|seat| seat.corner == corner);
        seat.ok_or_else(|| Refusal::no_such_seat(corner.number()))
    }

    pub fn corners_of(&self, kind: SeatKind) -> impl Iterator<Item = Corner> {
        self.corners_where(move |seat| seat.kind() == kind)
    }

    pub(crate) fn corners_where(
        &self,
        test: impl Fn(&Seat) -> bool,
    ) -> impl Iterator<Item = Corner> {
        let seats = self.seats.iter().filter(move |seat| test(seat));
        seats.map(|seat| seat.corner)
    }

    /// While play is on.
    pub fn seat_to_move(&self) -> Option<&Seat> {
        self.seat(self.game.turn().filter(|_| self.has_started())?)
            .ok()
    }

    /// The same, unless the game waits for nobody.
    pub(crate) fn seat_in_turn(&self) -> Option<&Seat> {
        self.seat_to_move()
            .filter(|_| !self.turn.paused && self.halt().is_none())
    }

    /// Whether another player goes by the same name.
    pub fn has_namesake(&self, seat: &Seat) -> bool {
        let is_other = |other: &&Seat| !self.is_one_player(seat.corner, other.corner);
        let mut names = self
            .seats
            .iter()
            .filter(is_other)
            .flat_map(|other| &other.name);
        (seat.name.as_ref()).is_some_and(|name| names.any(|other| other.looks_like(name)))
    }

    pub fn is_host(&self, keys: &Keys) -> bool {
        self.hosting.keys.iter().any(|&key| keys.contains(key))
    }

    pub(crate) fn host_keys(&self) -> Keys {
        self.hosting.keys.iter().copied().collect()
    }

    /// Whether `keys` hold a seat or are the host's, and so have a part in the chat.
    pub fn is_member(&self, keys: &Keys) -> bool {
        self.is_host(keys) || self.seats.iter().any(|seat| seat.is_held_by(keys))
    }

    /// Who gave up a game of two sides. For a team, it is one of those who were still playing.
    pub(crate) fn resigner(&self) -> Option<Corner> {
        let outcome = self.game.outcome()?;
        let winner = outcome
            .winner
            .filter(|_| outcome.reason == Termination::Resigned)?;
        let has_lost = |corner: &Corner| !self.game.has_won(*corner);
        let person = self.corners_of(SeatKind::Human).find(has_lost);
        person.or(Some(self.game.start().next(winner)))
    }

    pub(crate) fn most_moves(&self) -> usize {
        self.origin.most_moves.unwrap_or(limits::MOVES)
    }

    pub fn halt(&self) -> Option<Halt> {
        let seat = self.seat_to_move()?;
        if self.ply() >= self.most_moves() {
            return Some(Halt::TooLong);
        }
        let patience = Game::STALL_ROUNDS as usize;
        if self.seats.len() > 1 || (self.game.moves_without_progress() as usize) < patience {
            return None;
        }
        let from = self.ply().saturating_sub(patience);
        let has_played_alone = match seat.computer {
            Some(computer) => computer.since.ply <= from,
            // It moves for a person whenever their time runs out.
            None => self.computer_moves.range(from..).count() == patience,
        };
        has_played_alone.then_some(Halt::CannotFinish)
    }
}
