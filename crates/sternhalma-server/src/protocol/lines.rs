use serde::{Deserialize, Serialize};
#[cfg(test)]
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Reason, Ruleset};

/// Moves from a position, in no stored game.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Line {
    /// Left out, the start for `players`, with corner 1 to move.
    pub position: Option<String>,
    /// Two, if left out. A `position` says who plays in it.
    pub players: Option<usize>,
    pub rules: Option<String>,
    /// Each by its ends or by its route.
    pub moves: Option<Vec<String>>,
}

/// Where a line leads.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct LineState {
    /// The position before the first move.
    pub start: String,
    pub position: String,
    pub turn: Option<u8>,
    pub played: Vec<String>,
    pub legal: Vec<String>,
    pub over: bool,
    pub winner: Option<u8>,
    pub places: Vec<u8>,
    pub reason: Option<Reason>,
    /// Each of `legal` with every hole on its way, in the same order.
    pub routes: Vec<String>,
    /// Each of `played` with every hole on its way.
    pub played_routes: Vec<String>,
    pub rules: String,
    pub ruleset: Ruleset,
}
