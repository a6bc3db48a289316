//! A game as JSON.

use serde::{Deserialize, Serialize};

use crate::{Corner, Game, Move};

/// The state of a game as the command line and the server give it. Moves are given by their ends,
/// and corners by their numbers.
///
/// ```
/// let state = sternhalma::State::from(&sternhalma::Game::default());
/// assert_eq!((state.turn, state.legal.len(), state.over), (Some(1), 14, false));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(
    feature = "openapi",
    schema(description = "What the rules say of a game.")
)]
#[non_exhaustive]
pub struct State {
    /// The position's text.
    pub position: String,
    /// The corner to move, until the game is over.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub turn: Option<u8>,
    /// The moves so far.
    pub played: Vec<String>,
    /// The legal moves.
    pub legal: Vec<String>,
    /// Whether the game has ended.
    pub over: bool,
    /// The winner of a finished game that was not drawn: of a team, its lowest corner.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub winner: Option<u8>,
    /// The corners placed so far, or the winning team's.
    pub places: Vec<u8>,
    /// Why a finished game ended, in a record's word for it.
    #[cfg_attr(feature = "openapi", schema(required, value_type = Option<crate::Termination>))]
    pub reason: Option<String>,
}

impl From<&Game> for State {
    fn from(game: &Game) -> State {
        let legal = game.legal_moves().sorted();
        let played = game.turns().iter().map(|turn| turn.route.to_move());
        State {
            played: played.map(|ends| ends.to_string()).collect(),
            legal: legal.iter().map(Move::to_string).collect(),
            ..State::without_moves(game)
        }
    }
}

impl State {
    /// The state with `played` and `legal` left empty, for a caller that writes those itself.
    pub fn without_moves(game: &Game) -> State {
        let outcome = game.outcome();
        State {
            position: game.position().to_string(),
            turn: game.turn().map(Corner::number),
            played: Vec::new(),
            legal: Vec::new(),
            over: outcome.is_some(),
            winner: outcome.and_then(|end| end.winner).map(Corner::number),
            places: game.places().iter().map(|corner| corner.number()).collect(),
            reason: outcome.map(|end| end.reason.to_string()),
        }
    }
}
