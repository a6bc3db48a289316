use serde::Serialize;
#[cfg(test)]
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Reason, Seat};
use crate::clock::Timestamp;

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct Created {
    pub id: String,
    /// Holds every "human" seat, and is the game's host.
    pub token: String,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct Joined {
    pub token: String,
    pub corner: u8,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct SeatLink {
    pub token: String,
    /// `/g/{id}#seat={token}`
    pub path: String,
}

/// What a set of tokens may do in a game.
#[derive(Clone, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct Holdings {
    pub corners: Vec<u8>,
    pub host: bool,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct History {
    pub version: u32,
    /// The position before `moves[0]`.
    pub start: String,
    pub moves: Vec<HistoryMove>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct HistoryMove {
    pub ply: usize,
    pub corner: u8,
    pub route: String,
    /// After the move.
    pub position: String,
    /// From the record that the game was opened from.
    pub comment: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct Summaries {
    pub games: Vec<Summary>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct Summary {
    pub id: String,
    pub seats: Vec<Seat>,
    pub rules: String,
    pub position: String,
    pub moves: usize,
    pub started: bool,
    pub turn: Option<u8>,
    pub over: bool,
    pub winner: Option<u8>,
    pub reason: Option<Reason>,
    /// Milliseconds since 1970.
    #[schema(value_type = i64)]
    pub updated: Timestamp,
    pub you: Holdings,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct ServerInfo {
    pub name: String,
    pub version: String,
    /// "loopback": started without --lan. "proxy": use the page's own origin.
    pub reach: Reach,
    /// Origins for other devices, the likeliest first. Empty unless `reach` is "lan" and there is a network.
    pub addresses: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Loopback,
    Lan,
    Proxy,
}

/// Draw `path` in black on a white square `size` wide. The margin is included.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct Qr {
    pub size: usize,
    pub path: String,
}
