//! The rules without a table: moves from a position, for lessons, puzzles and analysis.

use sternhalma::{Corner, Game, Players, Position, Route, Rules};

use crate::limits::{self, check_length, check_route};
use crate::protocol::Line;
use crate::refusal::{ErrorCode, Refusal};

impl Line {
    /// A move that is refused is named by `ply` in the refusal's arguments.
    pub fn game(&self) -> Result<Game, Refusal> {
        if self.position.is_some() && self.players.is_some() {
            return Err(Refusal::malformed("give position or players, not both"));
        }
        let start = read_start(
            self.rules.as_deref(),
            self.position.as_deref(),
            self.players.unwrap_or(2),
        )?;
        replay(
            start,
            self.moves.as_deref().unwrap_or_default(),
            limits::MOVES,
        )
    }
}

/// Without a `position`, the start for `players`, with corner 1 to move.
pub(crate) fn read_start(
    rules: Option<&str>,
    position: Option<&str>,
    players: usize,
) -> Result<Position, Refusal> {
    let rules: Rules = rules.unwrap_or_default().parse()?;
    if let Some(text) = position {
        return Ok(Position::parse(text, rules)?);
    }
    let players = Players::try_from(players).map_err(Refusal::bad_seats)?;
    // The one way in which a starting position can fail is rules that do not suit the table.
    Position::new(players, rules, Corner::One)
        .map_err(|error| Refusal::of_position(ErrorCode::BadRules, error))
}

pub(crate) fn replay(start: Position, moves: &[String], limit: usize) -> Result<Game, Refusal> {
    check_length(moves.len(), limit)?;
    let mut game = Game::from_position(start);
    for (ply, text) in moves.iter().enumerate() {
        let played = read_route(text).and_then(|route| Ok(game.play_route(&route)?));
        played.map_err(|refusal| refusal.with("ply", ply))?;
    }
    Ok(game)
}

pub(crate) fn read_route(text: &str) -> Result<Route, Refusal> {
    let route = text
        .parse()
        .map_err(|error| Refusal::new(ErrorCode::BadMove, error))?;
    check_route(&route)?;
    Ok(route)
}
