use serde::{Deserialize, Serialize};
use sternhalma::{Game, Position, Route};
use utoipa::ToSchema;

use super::situation::Situation;

/// Moves from a position, in no stored game.
#[derive(Deserialize, ToSchema)]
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
pub struct LineState {
    /// The position before the first move.
    pub start: Position,
    #[serde(flatten)]
    pub situation: Situation,
    /// Each of `played` with every hole on its way.
    pub played_routes: Vec<Route>,
}

impl From<&Game> for LineState {
    fn from(game: &Game) -> Self {
        let turns = game.turns().iter();
        Self {
            start: *game.start(),
            situation: game.into(),
            played_routes: turns.map(|turn| turn.route.clone()).collect(),
        }
    }
}
