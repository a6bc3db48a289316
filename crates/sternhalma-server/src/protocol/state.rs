use serde::{Deserialize, Serialize};
#[cfg(test)]
use ts_rs::TS;
use utoipa::ToSchema;

use super::Situation;
use crate::clock::Timestamp;

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct GameState {
    pub id: String,
    /// Rises with every change to this state.
    pub version: u32,
    #[serde(flatten)]
    pub situation: Situation,
    /// The last six moves at most, oldest first.
    pub recent: Vec<PlayedMove>,
    /// False while a seat is open.
    pub started: bool,
    pub seats: Vec<Seat>,
    pub first: u8,
    /// How `first` was drawn; null when it was named.
    pub toss: Option<Toss>,
    /// Null when the game is over or cannot stall.
    pub stall: Option<Stall>,
    pub offer: Option<Offer>,
    pub move_seconds: Option<u32>,
    /// When a computer moves for the person to move, in the server's milliseconds (see `now`).
    #[schema(value_type = Option<i64>)]
    pub deadline: Option<Timestamp>,
    pub hints: bool,
    /// The game that follows this one. The same tokens hold the same seats there.
    pub rematch: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
#[serde(rename_all = "snake_case")]
pub enum Toss {
    Coin,
    Die,
}

/// What is left before the game stalls, unless someone makes progress.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct Stall {
    pub moves: u32,
    pub rounds: u32,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct PlayedMove {
    /// The number of moves before this one.
    pub ply: usize,
    pub corner: u8,
    pub route: String,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct Seat {
    pub corner: u8,
    pub kind: SeatKind,
    pub name: Option<String>,
    pub colour: u8,
    pub level: Option<u8>,
    /// A computer plays a seat that was a person's.
    pub stand_in: bool,
    pub goal: Vec<String>,
    /// The distance that decides a stalled game.
    pub distance: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
#[serde(rename_all = "snake_case")]
pub enum SeatKind {
    Human,
    Open,
    Computer,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct Offer {
    pub id: u32,
    pub kind: OfferKind,
    pub by: u8,
    /// The corners that have yet to accept.
    pub waiting: Vec<u8>,
    /// For a take-back, the number of moves that would remain.
    pub ply: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Takeback,
    Draw,
    Rematch,
}

impl OfferKind {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Takeback => "takeback",
            Self::Draw => "draw",
            Self::Rematch => "rematch",
        }
    }
}
