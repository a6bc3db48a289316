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
use axum::routing::get;
use axum::{Router, middleware};
use sternhalma_table::{ErrorCode, Refusal};
use tower_http::compression::CompressionLayer;

pub use self::monitoring::metrics_router;
use self::reply::{JsonText, Rejection};
use self::routes::{Routes, routes};
use crate::app::App;

/// Only these replies are large enough to repay compression.
fn bulky() -> Routes {
    routes! {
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
    }
}

/// These are called often, or have large bodies to read.
fn busy() -> Routes {
    routes! {
        games::create,
        games::open_record,
        games::state,
        live::live,
        play::play,
        coach::analysis,
        coach::judgement,
        practice::line,
        practice::tree_record,
    }
}

/// Being inline, these are compiled in the program's crate, which is not optimised and so builds sooner.
#[inline]
fn light() -> Routes {
    routes! {
        games::record,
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
        practice::puzzle,
        practice::attempt,
        practice::puzzle_hint,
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
    }
}

#[cfg(test)]
pub fn description() -> String {
    openapi::describe([bulky(), busy(), light()].map(|routes| routes.describe))
}

#[inline]
pub fn router(app: &Arc<App>) -> Router {
    router_with(app, light())
}

fn router_with(app: &Arc<App>, light: Routes) -> Router {
    let (bulky, busy) = (bulky(), busy());
    let parts = [bulky.describe, busy.describe, light.describe];
    let describe = async move || JsonText(openapi::describe(parts).into());
    let compressed = (bulky.router)
        .route("/api/openapi.json", get(describe))
        .fallback(assets::asset)
        .layer(CompressionLayer::new());
    (busy.router.merge(light.router).merge(compressed))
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
