use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};
use sternhalma::{Colour, Mark};
use utoipa::{IntoParams, ToSchema};

/// A game with its variations and comments, in no stored game.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Tree {
    /// Before the first move. Left out, the start for two players, with corner 1 to move.
    pub position: Option<String>,
    pub rules: Option<String>,
    /// One for each seat, in corner order, and all different.
    pub colours: Option<Vec<Colour>>,
    /// On the starting position.
    pub comment: Option<String>,
    /// Each after its parent.
    pub moves: Vec<TreeMove>,
    /// Whether the game had ended when it was read. In a request it changes nothing.
    #[serde(default)]
    pub over: bool,
    /// The rest of the record that the tree was read from. Send it back to keep the tags and the result.
    pub source: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TreeMove {
    /// The place in `moves` of the move before it, from 0. A first move has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<usize>,
    /// A request may give only its ends.
    pub route: String,
    /// Whether it begins a variation. Any move does if another already goes on with its parent's line.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub branches: bool,
    /// The comment before the first move of a variation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preface: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WhichGame {
    /// Which game to read, from 1, if the file holds several.
    #[param(value_type = Option<usize>, minimum = 1)]
    pub game: Option<NonZeroUsize>,
}
