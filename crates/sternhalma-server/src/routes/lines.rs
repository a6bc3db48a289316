//! The rules without a game: for lessons, puzzles and analysis.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use sternhalma::{Corner, Game, Players, Position, Rules};

use super::extract::Body;
use crate::limits;
use crate::lobby::Lobby;
use crate::protocol::{ErrorCode, Line, LineState};
use crate::refusal::Refusal;
use crate::table::{check_length, read_route};
use crate::throttle::{Action, Client};

/// Play moves from a position, and get the legal moves where they lead
///
/// Nothing is stored. A move that is refused is named by `ply` in the refusal's `args`.
#[utoipa::path(post, path = "/api/lines", operation_id = "line", request_body = Line, responses((status = 200, body = LineState)))]
pub async fn play(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    Body(line): Body<Line>,
) -> Result<Json<LineState>, Refusal> {
    let moves = line.moves.as_ref().map_or(0, Vec::len);
    let surcharge = (moves / limits::MOVES_PER_REQUEST) as u32;
    lobby.throttle.spend(client, Action::Request, surcharge)?;
    Ok(Json(LineState::from(&line.game()?)))
}

impl Line {
    pub fn game(&self) -> Result<Game, Refusal> {
        replay(self.start()?, self.moves.as_deref().unwrap_or_default())
    }

    fn start(&self) -> Result<Position, Refusal> {
        let rules: Rules = self.rules.as_deref().unwrap_or_default().parse()?;
        match (&self.position, self.players) {
            (Some(_), Some(_)) => Err(Refusal::malformed("give position or players, not both")),
            (Some(text), None) => Ok(Position::parse(text, rules)?),
            (None, players) => {
                let players = Players::try_from(players.unwrap_or(2))
                    .map_err(|error| Refusal::new(ErrorCode::BadSeats, error))?;
                Position::new(players, rules, Corner::One).map_err(Refusal::too_crowded)
            }
        }
    }
}

pub(super) fn replay(start: Position, moves: &[String]) -> Result<Game, Refusal> {
    check_length(moves.len())?;
    let mut game = Game::from_position(start);
    for (ply, text) in moves.iter().enumerate() {
        (read_route(text).and_then(|route| Ok(game.play_route(&route)?)))
            .map_err(|refusal| refusal.with("ply", ply))?;
    }
    Ok(game)
}
