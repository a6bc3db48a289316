use serde::{Deserialize, Serialize};
use sternhalma::{Corner, Position, Rules, Termination};
use utoipa::ToSchema;

use super::state::{GameTerms, PlayedMove, SeatState};
use crate::seat::Absence;
use crate::table::Halt;
use crate::time::Timestamp;
use crate::token::{GameId, Token};

#[derive(Serialize, ToSchema)]
pub struct Created {
    pub id: GameId,
    /// Holds every "human" seat, and is the game's host.
    pub token: Token,
}

#[derive(Serialize, ToSchema)]
pub struct Joined {
    /// Holds the seat.
    pub token: Token,
    pub corner: Corner,
}

#[derive(Serialize, ToSchema)]
pub struct SeatLink {
    /// Good for one claim, within a day.
    pub token: Token,
    /// `/g/{id}#seat={token}`
    pub path: String,
}

/// What a set of tokens holds in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Holdings {
    /// The seats that they play.
    pub corners: Vec<Corner>,
    pub host: bool,
    /// The seats that they played before, and may reclaim. Left out if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lost: Vec<LostSeat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct LostSeat {
    pub corner: Corner,
    pub cause: Absence,
}

#[derive(Serialize, ToSchema)]
pub struct History {
    pub version: u32,
    /// The position before `moves[0]`.
    pub start: Position,
    pub moves: Vec<HistoryMove>,
}

#[derive(Serialize, ToSchema)]
pub struct HistoryMove {
    #[serde(flatten)]
    pub played: PlayedMove,
    /// After the move.
    pub position: Position,
    /// From the record that the game was opened from.
    #[schema(required)]
    pub comment: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Summaries {
    pub games: Vec<Summary>,
}

#[derive(Serialize, ToSchema)]
pub struct Summary {
    pub id: GameId,
    pub seats: Vec<SeatState>,
    pub rules: Rules,
    /// The corners of each team. It is empty in a game without teams.
    pub teams: Vec<Vec<Corner>>,
    #[serde(flatten)]
    pub terms: GameTerms,
    #[serde(flatten)]
    pub progress: Progress,
    pub updated: Timestamp,
    /// The game that follows this one, in which the same tokens hold the same seats.
    #[schema(required)]
    pub rematch: Option<GameId>,
    pub you: Holdings,
}

/// How far a game has got.
// A host stores this too, so a new field needs a default.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Progress {
    #[schema(value_type = Position)]
    pub position: String,
    pub moves: usize,
    pub started: bool,
    #[schema(required)]
    pub turn: Option<Corner>,
    pub over: bool,
    #[schema(required)]
    pub winner: Option<Corner>,
    #[schema(required)]
    pub reason: Option<Termination>,
    #[schema(required)]
    pub halt: Option<Halt>,
    /// The winner's seat is a person's, but a computer won for it.
    pub stand_in_won: bool,
}
