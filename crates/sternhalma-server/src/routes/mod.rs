//! The HTTP interface. `docs/http.md` describes it.

mod about;
mod assets;
mod coach;
mod extract;
mod games;
mod guard;
mod lines;
mod live;
mod openapi;
mod play;
mod puzzles;
mod seats;

use std::sync::Arc;

use axum::body::Bytes;
use axum::http::Method;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use tower_http::compression::CompressionLayer;

use crate::lobby::Lobby;
use crate::protocol::ErrorCode;
use crate::refusal::Refusal;
use crate::room::Changed;

pub fn router(lobby: &Arc<Lobby>) -> Router {
    // Only these replies are large enough to repay compression.
    let bulky = Router::new()
        .route("/api/games/{id}/history", get(games::history))
        .route(
            "/api/games/{id}/review",
            get(coach::review).post(coach::start_review),
        )
        .route("/api/summaries", post(games::summaries))
        .route("/api/puzzles", get(puzzles::list))
        .route("/api/openapi.json", get(openapi::description))
        .fallback(assets::asset)
        .layer(CompressionLayer::new());
    Router::new()
        .route("/api/games", post(games::create))
        .route("/api/records", post(games::open_record))
        .route("/api/games/{id}", get(games::state))
        .route("/api/games/{id}/record", get(games::record))
        .route("/api/games/{id}/live", get(live::live))
        .route("/api/games/{id}/moves", post(play::play))
        .route("/api/games/{id}/resign", post(play::resign))
        .route("/api/games/{id}/offers", post(play::offer))
        .route("/api/games/{id}/offers/answer", post(play::answer))
        .route("/api/games/{id}/chat", post(play::chat))
        .route("/api/games/{id}/join", post(seats::join))
        .route("/api/games/{id}/you", get(seats::you))
        .route("/api/games/{id}/claim", post(seats::claim))
        .route("/api/games/{id}/seats/{corner}/name", post(seats::rename))
        .route(
            "/api/games/{id}/seats/{corner}/computer",
            post(seats::substitute),
        )
        .route("/api/games/{id}/seats/{corner}/link", post(seats::link))
        .route("/api/games/{id}/hint", post(coach::hint))
        .route("/api/games/{id}/review/stop", post(coach::stop_review))
        .route("/api/analysis", post(coach::analysis))
        .route("/api/judgements", post(coach::judgement))
        .route("/api/lines", post(lines::play))
        .route("/api/server", get(about::server))
        .route("/api/puzzles/{number}", get(puzzles::puzzle))
        .route("/api/puzzles/{number}/attempts", post(puzzles::attempt))
        .route("/api/qr", post(about::qr))
        .route("/healthz", get(about::health))
        .merge(bulky)
        .method_not_allowed_fallback(wrong_method)
        .layer(middleware::from_fn_with_state(
            Arc::clone(lobby),
            guard::guard,
        ))
        .with_state(Arc::clone(lobby))
}

async fn wrong_method(method: Method) -> Refusal {
    Refusal::new(
        ErrorCode::WrongMethod,
        format!("this route does not take {method}"),
    )
}

/// A game's state, already serialised.
pub struct StateReply(Bytes);

impl From<Changed<()>> for StateReply {
    fn from(changed: Changed<()>) -> Self {
        Self(changed.state)
    }
}

impl IntoResponse for StateReply {
    fn into_response(self) -> Response {
        ([(CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}
