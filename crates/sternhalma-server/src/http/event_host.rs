//! The routes of an event's host.

use sternhalma_table::GameId;

use super::at_event::AtEvent;
use super::body::Body;
use super::reply::{Json, Reply};
use crate::club::events::Request;
use crate::club::events::protocol::{EntrantCode, EventSettings, EventState, Ruling};
use crate::limits;

/// Start an event's next round
#[utoipa::path(post, path = "/api/events/{id}/rounds", security(("token" = [])), responses((status = 200, body = EventState)))]
pub async fn start_round(at: AtEvent) -> Reply<Json<EventState>> {
    at.act(Request::StartRound).await
}

/// Pause an event's games, turn its chat off or close its entries, or undo that
#[utoipa::path(post, path = "/api/events/{id}/settings", request_body = EventSettings,
    security(("token" = [])), responses((status = 200, body = EventState)))]
pub async fn adjust_event(
    at: AtEvent,
    Body(settings): Body<EventSettings>,
) -> Reply<Json<EventState>> {
    at.act(Request::Adjust(settings)).await
}

/// Decide a game of an event, or correct its result
#[utoipa::path(post, path = "/api/events/{id}/games/{game}/result", request_body = Ruling,
    security(("token" = [])), responses((status = 200, body = EventState)))]
pub async fn rule(at: AtEvent, Body(Ruling { places }): Body<Ruling>) -> Reply<Json<EventState>> {
    let game = at.game()?;
    at.act(Request::Rule { game, places }).await
}

/// Remove an entrant for good
#[utoipa::path(delete, path = "/api/events/{id}/entrants/{number}", security(("token" = [])),
    responses((status = 200, body = EventState)))]
pub async fn remove_entrant(at: AtEvent) -> Reply<Json<EventState>> {
    let entrant = at.number();
    at.act(Request::Remove(entrant)).await
}

/// Make a code with which an entrant can go on from another device
#[utoipa::path(post, path = "/api/events/{id}/entrants/{number}/code", security(("token" = [])),
    responses((status = 200, body = EntrantCode)))]
pub async fn issue_code(at: AtEvent) -> Reply<Json<EntrantCode>> {
    // It has an id's letters, since it may be typed from another screen.
    let code = GameId::generate(&mut rand::rng()).as_str()[..limits::CODE_CHARS].to_owned();
    let (entrant, path) = (at.number(), format!("/e/{}#code={code}", at.id));
    let reply = EntrantCode {
        code: code.clone(),
        path,
    };
    at.apply(Request::IssueCode { entrant, code }).await?;
    Ok(Json(reply))
}

/// End an event before its last round
#[utoipa::path(post, path = "/api/events/{id}/end", security(("token" = [])), responses((status = 200, body = EventState)))]
pub async fn end_event(at: AtEvent) -> Reply<Json<EventState>> {
    at.act(Request::End).await
}
