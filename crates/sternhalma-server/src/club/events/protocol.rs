//! What travels between the server and an event's clients.

use serde::{Deserialize, Serialize};
use sternhalma::{Colour, Corner, Position, Route, Rules};
use sternhalma_table::protocol::Clock;
use sternhalma_table::{ErrorCode, GameId, Name, Token};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = EventSystem)]
pub enum System {
    RoundRobin,
    Swiss,
    Tables,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = EntrantStatus)]
pub enum Status {
    Playing,
    Left,
    Removed,
}

#[derive(Deserialize, ToSchema)]
// A misspelt `rules` must not start an evening under rules that nobody chose.
#[serde(deny_unknown_fields)]
pub struct NewEvent {
    pub name: String,
    pub system: System,
    /// From 1 to 30, for `swiss` and `tables`.
    pub rounds: Option<usize>,
    /// At a full table: 3, 4 or 6 for `tables`, where it is 4 if left out, and otherwise 2.
    pub players: Option<usize>,
    pub rules: Option<String>,
    pub clock: Option<Clock>,
}

#[derive(Serialize, ToSchema)]
pub struct EventCreated {
    #[schema(value_type = String)]
    pub id: GameId,
    /// The host's.
    pub token: Token,
}

#[derive(Deserialize, ToSchema)]
pub struct NewEntrant {
    pub name: String,
    /// One of the client's making, as for a seat, so that the request can be repeated.
    pub token: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct EntrantClaim {
    pub code: String,
    /// As for joining.
    pub token: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Entered {
    /// Holds the entrant's seat in each of their games.
    pub token: Token,
    pub entrant: u32,
}

#[derive(Serialize, ToSchema)]
pub struct EntrantCode {
    /// Good for one claim, within 15 minutes.
    pub code: String,
    /// `/e/{id}#code={code}`
    pub path: String,
}

/// Whatever is left out stays as it is.
#[derive(Clone, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EventSettings {
    pub paused: Option<bool>,
    pub chat: Option<bool>,
    /// Whether people may join.
    pub open: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
// Or a misspelt `places` would decide the game by distance.
#[serde(deny_unknown_fields)]
pub struct Ruling {
    /// For each seat, from 1, with the same place for those who are level. If it is empty, the game
    /// does not count. Left out, a game is decided as it stands, or has the result that it ended with.
    pub places: Option<Vec<u8>>,
}

/// The same for every viewer.
#[derive(Serialize, ToSchema)]
pub struct EventState {
    #[schema(value_type = String)]
    pub id: GameId,
    pub name: Name,
    pub system: System,
    pub players: usize,
    pub rules: Rules,
    #[schema(required)]
    pub clock: Option<Clock>,
    /// The number of rounds in all.
    pub length: usize,
    pub over: bool,
    /// A game is going on.
    pub playing: bool,
    pub paused: bool,
    pub chat: bool,
    pub open: bool,
    /// The code with which joining would be refused now.
    #[schema(required)]
    pub cannot_join: Option<ErrorCode>,
    /// The same for starting the next round.
    #[schema(required)]
    pub cannot_start: Option<ErrorCode>,
    /// The games of each round so far.
    pub rounds: Vec<Vec<GameId>>,
    /// The last of those rounds.
    #[schema(required)]
    pub round: Option<EventRound>,
    /// Best first.
    pub standings: Vec<EventStanding>,
}

#[derive(Serialize, ToSchema)]
pub struct EventRound {
    /// From 1.
    pub number: usize,
    pub games: Vec<EventGame>,
    /// Those who have a bye.
    pub byes: Vec<EventSeat>,
    /// Those whose opponent in a round robin had gone.
    pub walkovers: Vec<EventSeat>,
}

#[derive(Serialize, ToSchema)]
pub struct EventGame {
    pub id: GameId,
    /// In corner order, which is the order of play.
    pub seats: Vec<EventSeat>,
    /// As in a `Ruling`. It is null while the game goes on.
    #[schema(required)]
    pub places: Option<Vec<u8>>,
    /// The host gave those places.
    pub ruled: bool,
}

#[derive(Serialize, ToSchema)]
pub struct EventSeat {
    pub entrant: u32,
    pub name: Name,
    /// Won in this round.
    #[schema(required)]
    pub points: Option<f64>,
}

#[derive(Serialize, ToSchema)]
pub struct EventStanding {
    /// From 1. Those who are level on both kinds of points share it.
    pub rank: usize,
    pub entrant: u32,
    pub name: Name,
    pub points: f64,
    /// The sum over the games that have counted. It breaks ties.
    pub opponents_points: f64,
    pub games: u32,
    pub left: bool,
}

/// What a set of tokens holds in an event.
#[derive(Clone, PartialEq, Eq, Serialize, ToSchema)]
pub struct EventHoldings {
    pub host: bool,
    #[schema(required)]
    pub entrant: Option<OwnEntry>,
}

#[derive(Clone, PartialEq, Eq, Serialize, ToSchema)]
pub struct OwnEntry {
    pub number: u32,
    pub name: Name,
    pub status: Status,
    /// Oldest first.
    pub games: Vec<GameId>,
    /// The one that they should be at now.
    #[schema(required)]
    pub game: Option<GameId>,
}

/// A game of the latest round, for a screen that shows them all.
#[derive(Serialize, ToSchema)]
pub struct EventBoard {
    pub game: GameId,
    pub position: Position,
    pub moves: usize,
    #[schema(required)]
    pub last: Option<Route>,
    #[schema(required)]
    pub turn: Option<Corner>,
    pub seats: Vec<BoardSeat>,
}

#[derive(Serialize, ToSchema)]
pub struct BoardSeat {
    pub corner: Corner,
    pub colour: Colour,
    /// Whether a device of theirs has the game open.
    pub connected: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum EventMessage {
    Event { event: Box<EventState> },
    Boards { boards: Vec<EventBoard> },
    Entry(EventHoldings),
}
