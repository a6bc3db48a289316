//! The HTTP interface. `docs/http.md` describes it.

mod about;
mod assets;
mod at_event;
mod body;
mod chat;
mod coach;
mod cookie;
mod event_host;
mod events;
mod extract;
mod games;
mod guard;
mod live;
mod moderation;
mod monitoring;
mod openapi;
mod play;
mod players;
mod practice;
mod push;
mod ratings;
mod reply;
mod routes;
mod seats;
mod seeks;
mod uncomment;

use std::sync::Arc;

use axum::http::Method;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use axum::{Router, middleware};
use sternhalma_table::{ErrorCode, Refusal};
use tower_http::compression::CompressionLayer;

pub use self::monitoring::metrics_router;
use self::reply::Rejection;
use self::routes::{Routes, routes};
use crate::app::App;

fn api() -> [Routes; 2] {
    // Only these replies are large enough to repay compression.
    let bulky = routes! {
        games::history,
        games::summaries,
        events::event,
        events::event_games,
        coach::review,
        coach::start_review,
        practice::puzzles,
        practice::tree,
        players::my_games,
        players::export_me,
        ratings::profile,
    };
    let small = routes! {
        games::create,
        games::open_record,
        games::state,
        games::record,
        live::live,
        play::play,
        play::resign,
        play::offer,
        play::answer,
        play::pause,
        play::pace,
        chat::chat,
        chat::phrase,
        chat::free_chat,
        seats::join,
        seats::you,
        seats::rename,
        seats::substitute,
        seats::reclaim,
        seats::answer_reclaim,
        seats::link,
        seats::withdraw_link,
        seats::claim,
        cookie::keep_seats,
        coach::hint,
        coach::stop_review,
        coach::analysis,
        coach::judgement,
        practice::line,
        practice::puzzle,
        practice::attempt,
        practice::puzzle_hint,
        practice::tree_record,
        players::sign_up,
        players::recover,
        players::account,
        players::renew_recovery,
        players::sign_out,
        players::delete_me,
        moderation::block,
        moderation::unblock,
        moderation::report,
        push::push_state,
        push::subscribe,
        push::unsubscribe,
        seeks::seek,
        seeks::accept_seek,
        seeks::open_seeks,
        seeks::my_seeks,
        seeks::seek_state,
        seeks::withdraw_seek,
        ratings::leaderboard,
        ratings::game_ratings,
        events::create_event,
        events::event_round,
        events::event_holdings,
        events::event_standings,
        events::watch_event,
        events::join_event,
        events::claim_entry,
        events::leave_event,
        events::return_to_event,
        event_host::start_round,
        event_host::adjust_event,
        event_host::rule,
        event_host::remove_entrant,
        event_host::issue_code,
        event_host::end_event,
        about::server,
        about::qr,
        about::health,
    };
    [bulky, small]
}

/// In OpenAPI's JSON.
pub fn description() -> String {
    openapi::describe(api().map(|routes| (routes.describe)()))
}

pub fn router(app: &Arc<App>) -> Router {
    let [bulky, api] = api().map(|routes| routes.router);
    let describe = async || ([(CONTENT_TYPE, "application/json")], description());
    let compressed = bulky
        .route("/api/openapi.json", get(describe))
        .fallback(assets::asset)
        .layer(CompressionLayer::new());
    api.merge(compressed)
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
