//! The HTTP interface. `docs/http.md` describes it.

mod about;
mod assets;
mod body;
mod coach;
mod extract;
mod games;
mod guard;
mod live;
mod openapi;
mod play;
mod practice;
mod reply;
mod seats;

use std::sync::Arc;

use axum::http::Method;
use axum::{Router, middleware};
use sternhalma_table::{ErrorCode, Refusal};
use tower_http::compression::CompressionLayer;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use self::reply::Rejection;
use crate::app::App;

/// Each handler names its own method and path, for the router and the description alike.
pub fn router(app: &Arc<App>) -> Router {
    // Only these replies are large enough to repay compression.
    let bulky = OpenApiRouter::new()
        .routes(routes!(games::history))
        .routes(routes!(games::summaries))
        .routes(routes!(coach::review, coach::start_review))
        .routes(routes!(practice::puzzles))
        .layer(CompressionLayer::new());
    let (api, description) = OpenApiRouter::new()
        .routes(routes!(games::create))
        .routes(routes!(games::open_record))
        .routes(routes!(games::state))
        .routes(routes!(games::record))
        .routes(routes!(live::live))
        .routes(routes!(play::play))
        .routes(routes!(play::resign))
        .routes(routes!(play::offer))
        .routes(routes!(play::answer))
        .routes(routes!(play::chat))
        .routes(routes!(seats::join))
        .routes(routes!(seats::you))
        .routes(routes!(seats::rename))
        .routes(routes!(seats::substitute))
        .routes(routes!(seats::reclaim))
        .routes(routes!(seats::answer_reclaim))
        .routes(routes!(seats::link, seats::withdraw_link))
        .routes(routes!(seats::claim))
        .routes(routes!(coach::hint))
        .routes(routes!(coach::stop_review))
        .routes(routes!(coach::analysis))
        .routes(routes!(coach::judgement))
        .routes(routes!(practice::line))
        .routes(routes!(practice::puzzle))
        .routes(routes!(practice::attempt))
        .routes(routes!(about::server))
        .routes(routes!(about::qr))
        .routes(routes!(about::health))
        .merge(bulky)
        .split_for_parts();
    let files = openapi::router(description)
        .fallback(assets::asset)
        .layer(CompressionLayer::new());
    api.merge(files)
        .method_not_allowed_fallback(wrong_method)
        .layer(middleware::from_fn_with_state(
            Arc::clone(app),
            guard::guard,
        ))
        .with_state(Arc::clone(app))
}

async fn wrong_method(method: Method) -> Rejection {
    Refusal::new(
        ErrorCode::WrongMethod,
        format!("this route does not take {method}"),
    )
    .into()
}
