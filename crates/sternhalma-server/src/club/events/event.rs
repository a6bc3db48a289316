//! An event as it is stored, and the plain facts about it.

use serde::{Deserialize, Serialize};
use sternhalma_table::{Command, ErrorCode, GameId, Key, Keys, Name, Refusal, Table, Timestamp};

use super::format::Format;
use super::pairing::round_robin_length;
use super::protocol::{NewEvent, Status};

/// An entrant's, from 1 in the order of joining. It is never used again.
pub type Number = u32;

/// For each seat of a game. Lower is better, and equal is level. It is empty if the game does not count.
pub type Places = Vec<u8>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub(super) id: GameId,
    pub(super) name: Name,
    pub(super) format: Format,
    pub(super) host: Key,
    /// In the order of their numbers.
    pub(super) entrants: Vec<Entrant>,
    pub(super) last_number: Number,
    /// The entrants of a round robin that has begun, in the order of the draw.
    pub(super) draw: Vec<Number>,
    pub(super) rounds: Vec<Round>,
    pub(super) paused: bool,
    pub(super) chat: bool,
    /// The host lets people join.
    pub(super) open: bool,
    /// The host has ended it before its last round.
    pub(super) ended: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entrant {
    pub number: Number,
    pub name: Name,
    pub key: Key,
    pub status: Status,
    /// With which another device can take this one's place, and when that lapses.
    pub code: Option<(Key, Timestamp)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Round {
    pub games: Vec<Game>,
    pub bye: Option<Number>,
    /// Those whose opponent in a round robin had gone.
    pub walkovers: Vec<Number>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Game {
    pub id: GameId,
    /// In corner order, which is the order of play.
    pub seats: Vec<Number>,
    /// How it ended at its table. The event keeps that, since the game may be deleted.
    pub played: Option<Places>,
    /// What the host has said instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruled: Option<Places>,
}

/// What must be stored together with a change to an event.
#[derive(Default)]
pub struct Effects {
    pub tables: Vec<Table>,
    /// Each is given with those keys, and is passed over if its table refuses it.
    pub commands: Vec<(GameId, Keys, Command)>,
}

impl Effects {
    pub(super) fn order(&mut self, game: &Game, command: Command) {
        self.commands.push((game.id, Keys::default(), command));
    }
}

impl Game {
    pub fn places(&self) -> Option<&Places> {
        self.ruled.as_ref().or(self.played.as_ref())
    }

    /// What each seat has won: two for each player behind, and one for each who is level.
    pub fn half_points(&self) -> impl Iterator<Item = (Number, u32)> {
        let places = self.places().map_or(&[][..], Vec::as_slice);
        let won = move |own: &u8| {
            let against = |other| (own.cmp(other).reverse() as i32 + 1).unsigned_abs();
            places.iter().map(against).sum::<u32>() - against(own)
        };
        self.seats.iter().copied().zip(places.iter().map(won))
    }
}

pub(super) fn read_name(text: &str) -> Result<Name, Refusal> {
    let blank = || {
        let refusal = Refusal::new(ErrorCode::BadName, "a name cannot be blank");
        refusal.with("limit", sternhalma_table::limits::NAME_CHARS)
    };
    Name::parse(text)?.ok_or_else(blank)
}

impl Event {
    pub fn new(id: GameId, new: &NewEvent, host: Key) -> Result<Self, Refusal> {
        Ok(Self {
            id,
            name: read_name(&new.name)?,
            format: Format::read(new)?,
            host,
            entrants: Vec::new(),
            last_number: 0,
            draw: Vec::new(),
            rounds: Vec::new(),
            paused: false,
            chat: true,
            open: true,
            ended: false,
        })
    }

    pub fn from_stored(id: GameId, json: &str) -> Result<Self, Refusal> {
        serde_json::from_str(json).map_err(|cause| {
            tracing::error!(event = id.digest(), %cause, "a stored event is damaged");
            Refusal::new(
                ErrorCode::Damaged,
                "this event is damaged in the server's database",
            )
        })
    }

    pub fn game_ids(&self) -> Vec<GameId> {
        self.games().map(|game| game.id).collect()
    }

    pub(super) fn playing(&self) -> impl Iterator<Item = &Entrant> {
        (self.entrants.iter()).filter(|it| it.status == Status::Playing)
    }

    pub(super) fn place_of(&self, number: Number) -> Option<usize> {
        (self.entrants.binary_search_by_key(&number, |it| it.number)).ok()
    }

    pub(super) fn entrant(&self, number: Number) -> &Entrant {
        &self.entrants[self
            .place_of(number)
            .expect("those who were paired are kept")]
    }

    pub(super) fn place_with(&self, keys: &Keys) -> Option<usize> {
        self.entrants.iter().rposition(|it| keys.contains(it.key))
    }

    pub(super) fn games(&self) -> impl Iterator<Item = &Game> {
        self.rounds.iter().flat_map(|round| &round.games)
    }

    pub(super) fn games_of(&self, number: Number) -> impl Iterator<Item = &Game> {
        self.games().filter(move |it| it.seats.contains(&number))
    }

    /// Those of the latest round.
    pub(super) fn latest_games(&self) -> &[Game] {
        self.rounds.last().map_or(&[], |round| &round.games)
    }

    pub(super) fn is_playing(&self) -> bool {
        self.latest_games().iter().any(|it| it.places().is_none())
    }

    /// Until a round robin begins, this changes as people join.
    pub(super) fn length(&self) -> usize {
        match (self.format.rounds, self.draw.len()) {
            _ if self.ended => self.rounds.len(),
            (Some(rounds), _) => rounds,
            (None, 0) => round_robin_length(self.playing().count().max(2)),
            (None, drawn) => round_robin_length(drawn),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.rounds.len() == self.length() && !self.is_playing()
    }

    pub(super) fn check_not_over(&self) -> Result<(), Refusal> {
        match self.is_over() {
            true => Err(Refusal::new(ErrorCode::EventOver, "the event is over")),
            false => Ok(()),
        }
    }

    pub(super) fn check_between_rounds(&self) -> Result<(), Refusal> {
        if self.is_playing() {
            let message = "a game of this round is still going on";
            return Err(Refusal::new(ErrorCode::RoundInProgress, message));
        }
        self.check_not_over()
    }
}
