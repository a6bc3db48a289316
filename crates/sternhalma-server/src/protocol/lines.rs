use serde::{Deserialize, Serialize};
use sternhalma::Game;
#[cfg(test)]
use ts_rs::TS;
use utoipa::ToSchema;

use super::Situation;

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
    #[serde(flatten)]
    pub situation: Situation,
    /// Each of `played` with every hole on its way.
    pub played_routes: Vec<String>,
}

impl From<&Game> for LineState {
    fn from(game: &Game) -> Self {
        let turns = game.turns().iter();
        Self {
            start: game.start().to_string(),
            situation: game.into(),
            played_routes: turns.map(|turn| turn.route.to_string()).collect(),
        }
    }
}
