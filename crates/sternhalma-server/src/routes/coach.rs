//! Hints, analysis and reviews.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use sternhalma_engine::coach;

use super::extract::{Body, InRoom};
use crate::lobby::Lobby;
use crate::protocol::{
    Advice, Analysis, AnalysisRequest, Chances, ErrorCode, Hint, Judgement, Line, Review,
};
use crate::refusal::Refusal;
use crate::secret::Keys;
use crate::throttle::{Action, Client};

const BEST_MOVES: usize = 3;

/// For each of the best moves, by effort.
const NODES: [u64; 3] = [4_000, 20_000, 100_000];

/// The engine's move, with a reason
///
/// It is for the seat to move. In a game with other people, the game must allow `hints`.
#[utoipa::path(post, path = "/api/games/{id}/hint", params(("id" = String, Path)),
    security(("token" = [])), responses((status = 200, body = Hint)))]
pub async fn hint(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    InRoom(room): InRoom,
    keys: Keys,
) -> Result<Json<Hint>, Refusal> {
    let table = room.table();
    table.check_hint_allowed(&keys)?;
    lobby.throttle.spend(client, Action::Study, 1)?;
    let position = table.game.position().to_string();
    let search = lobby
        .pool
        .study(move |host| coach::Advice::hint(&table.game, host));
    let advice = Advice::from(&search.await?.ok_or_else(Refusal::closing)?);
    Ok(Json(Hint { position, advice }))
}

/// The best three moves where a line leads, and each player's chances there
#[utoipa::path(post, path = "/api/analysis", request_body = AnalysisRequest, responses((status = 200, body = Analysis)))]
pub async fn analysis(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    Body(AnalysisRequest { line, effort }): Body<AnalysisRequest>,
) -> Result<Json<Analysis>, Refusal> {
    let effort = effort.unwrap_or(NODES.len() as u32);
    let &nodes = NODES
        .get((effort as usize).wrapping_sub(1))
        .ok_or_else(|| {
            let message = format!("effort must be from 1 to {}", NODES.len());
            Refusal::new(ErrorCode::BadSetting, message).with_text("name", "effort")
        })?;
    lobby.throttle.spend(client, Action::Study, 1)?;
    let game = line.game()?;
    let search = lobby.pool.study(move |host| {
        let best = coach::Advice::best(&game, BEST_MOVES, nodes, host);
        Analysis {
            best: best.iter().map(Advice::from).collect(),
            chances: Chances::from(&coach::Chances::of(&game, host)),
        }
    });
    search.await.map(Json)
}

/// Judge the last move of a line
#[utoipa::path(post, path = "/api/judgements", request_body = Line, responses((status = 200, body = Judgement)))]
pub async fn judgement(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    Body(line): Body<Line>,
) -> Result<Json<Judgement>, Refusal> {
    lobby.throttle.spend(client, Action::Study, 1)?;
    let game = line.game()?;
    let last = game.turns().len().checked_sub(1);
    let last = last.ok_or_else(|| Refusal::malformed("the line has no move to judge"))?;
    let search = lobby
        .pool
        .study(move |host| coach::Judgement::of(&game, last, host));
    let judgement = search.await?.ok_or_else(Refusal::closing)?;
    Ok(Json(Judgement::from(&judgement)))
}

/// A game's review, as far as it has got
#[utoipa::path(get, path = "/api/games/{id}/review", params(("id" = String, Path)), responses((status = 200, body = Review)))]
pub async fn review(
    State(lobby): State<Arc<Lobby>>,
    InRoom(room): InRoom,
) -> Result<Json<Review>, Refusal> {
    let table = room.table();
    table.check_help_allowed()?;
    lobby.review(&table).await.map(Json)
}

/// Start a game's review, unless it is under way or complete
#[utoipa::path(post, path = "/api/games/{id}/review", params(("id" = String, Path)), responses((status = 200, body = Review)))]
pub async fn start_review(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    InRoom(room): InRoom,
) -> Result<Json<Review>, Refusal> {
    let table = room.table();
    table.check_help_allowed()?;
    lobby.start_review(&table, client).await?;
    lobby.review(&table).await.map(Json)
}

/// Stop a game's review, and keep what it has found
#[utoipa::path(post, path = "/api/games/{id}/review/stop", params(("id" = String, Path)),
    security(("token" = [])), responses((status = 200, body = Review)))]
pub async fn stop_review(
    State(lobby): State<Arc<Lobby>>,
    InRoom(room): InRoom,
    keys: Keys,
) -> Result<Json<Review>, Refusal> {
    let table = room.table();
    table.check_may_stop_review(&keys)?;
    lobby.stop_review(&table).await;
    lobby.review(&table).await.map(Json)
}
