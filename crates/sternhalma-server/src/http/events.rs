//! The routes that make an event, read it, and enter it.

use std::sync::Arc;

use axum::Extension;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE, LOCATION};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use sternhalma_table::{GameId, Token};
use utoipa::IntoParams;

use super::at_event::AtEvent;
use super::body::{Body, Params};
use super::extract::Caller;
use super::live::{Subject, upgrade};
use super::reply::{Json, Reply};
use crate::club::events::protocol::{
    Entered, EntrantClaim, EventCreated, EventHoldings, EventRound, EventState, NewEntrant,
    NewEvent,
};
use crate::club::events::{Event, Request, games_as_records, standings_as_csv};
use crate::limits::{self, stored};
use crate::net::Peer;

/// Make an event
#[utoipa::path(post, path = "/api/events", request_body = NewEvent, responses((status = 201, body = EventCreated)))]
pub async fn create_event(caller: Caller, Body(new): Body<NewEvent>) -> Reply<Response> {
    let (id, token) = (
        GameId::generate(&mut rand::rng()),
        Token::generate(&mut rand::rng()),
    );
    let event = Event::new(id, &new, token.key())?;
    caller.app.throttle.new_events.spend(caller.client, 1)?;
    caller.charge_storage(stored::EVENT)?;
    caller.app.events.create(&event).await?;
    let location = [(LOCATION, format!("/api/events/{id}"))];
    Ok((
        StatusCode::CREATED,
        location,
        Json(EventCreated { id, token }),
    )
        .into_response())
}

/// An event's rounds and standings
#[utoipa::path(get, path = "/api/events/{id}", responses((status = 200, body = EventState)))]
pub async fn event(at: AtEvent) -> Reply<Json<EventState>> {
    Ok(Json(at.read().await?.event.state()))
}

/// The games and results of one round, counted from 1
#[utoipa::path(get, path = "/api/events/{id}/rounds/{number}", responses((status = 200, body = EventRound)))]
pub async fn event_round(at: AtEvent) -> Reply<Json<EventRound>> {
    Ok(Json(at.read().await?.event.round(at.number() as usize)?))
}

/// What the tokens hold in an event
#[utoipa::path(get, path = "/api/events/{id}/you", security(("token" = [])), responses((status = 200, body = EventHoldings)))]
pub async fn event_holdings(at: AtEvent) -> Reply<Json<EventHoldings>> {
    Ok(Json(at.read().await?.event.holdings(&at.keys)))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Boards {
    /// 1 also sends the positions of the latest round's games.
    #[param(maximum = 1)]
    boards: Option<u8>,
}

/// Watch an event over a WebSocket
///
/// The server sends `EventMessage`s, and takes `ClientMessage`s.
#[utoipa::path(get, path = "/api/events/{id}/live", params(Boards), responses((status = 101)))]
pub async fn watch_event(
    at: AtEvent,
    Params(Boards { boards }): Params<Boards>,
    Extension(peer): Extension<Peer>,
    socket: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Reply<Response> {
    let (current, app) = (at.read().await?, Arc::clone(&at.caller.app));
    let enter = move || {
        let watcher = app
            .audiences
            .enter(current, boards.is_some_and(|it| it != 0));
        (Subject::Event(watcher), Vec::new())
    };
    upgrade(socket, at.caller, peer, Box::new(enter))
}

async fn enter(at: AtEvent, request: Request, token: Token) -> Reply<Json<Entered>> {
    let holdings = at.apply(request).await?.holdings(&token.key().into());
    let entrant = holdings.entrant.map_or(0, |it| it.number);
    Ok(Json(Entered { token, entrant }))
}

/// Enter an event
#[utoipa::path(post, path = "/api/events/{id}/join", request_body = NewEntrant, responses((status = 200, body = Entered)))]
pub async fn join_event(at: AtEvent, Body(new): Body<NewEntrant>) -> Reply<Json<Entered>> {
    let token = Token::offered_or_new(new.token, &mut rand::rng())?;
    let (name, key) = (new.name, token.key());
    enter(at, Request::Join { name, key }, token).await
}

/// Take an entrant's place on another device, with the code that the host made
#[utoipa::path(post, path = "/api/events/{id}/claim", request_body = EntrantClaim, responses((status = 200, body = Entered)))]
pub async fn claim_entry(at: AtEvent, Body(claim): Body<EntrantClaim>) -> Reply<Json<Entered>> {
    at.caller.charge(limits::REQUESTS_PER_CODE)?;
    let token = Token::offered_or_new(claim.token, &mut rand::rng())?;
    let (code, key) = (claim.code, token.key());
    enter(at, Request::Claim { code, key }, token).await
}

/// Leave an event, and resign a game of it that is going on
#[utoipa::path(post, path = "/api/events/{id}/leave", security(("token" = [])), responses((status = 200, body = EventState)))]
pub async fn leave_event(at: AtEvent) -> Reply<Json<EventState>> {
    at.act(Request::Leave).await
}

/// Be paired again, after leaving
#[utoipa::path(post, path = "/api/events/{id}/return", security(("token" = [])), responses((status = 200, body = EventState)))]
pub async fn return_to_event(at: AtEvent) -> Reply<Json<EventState>> {
    at.act(Request::Return).await
}

fn download(name: String, content_type: &'static str, body: Vec<u8>) -> Response {
    let attachment = format!("attachment; filename=\"sternhalma-{name}\"");
    (
        [(CONTENT_DISPOSITION, attachment)],
        [(CONTENT_TYPE, content_type)],
        body,
    )
        .into_response()
}

/// Download an event's standings
#[utoipa::path(get, path = "/api/events/{id}/standings.csv",
    responses((status = 200, body = String, content_type = "text/csv")))]
pub async fn event_standings(at: AtEvent) -> Reply<Response> {
    let (name, file) = (
        format!("standings-{}.csv", at.id),
        standings_as_csv(&at.read().await?.event),
    );
    Ok(download(name, "text/csv; charset=utf-8", file))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OneRound {
    /// Only this round, counted from 1.
    round: Option<usize>,
}

/// Download an event's games, as one file of records
#[utoipa::path(get, path = "/api/events/{id}/games.halma", params(OneRound),
    responses((status = 200, body = String, content_type = "application/x-halma")))]
pub async fn event_games(at: AtEvent, Params(only): Params<OneRound>) -> Reply<Response> {
    let event = at.read().await?.event;
    let rounds = match only.round {
        Some(number) => vec![event.round(number)?],
        None => Vec::from_iter((1..).map_while(|number| event.round(number).ok())),
    };
    let mut file = String::new();
    for round in rounds {
        let games = Vec::from_iter(round.games.iter().map(|game| game.id));
        at.caller
            .charge(games.len().div_ceil(limits::GAMES_PER_REQUEST))?;
        let tables = at.caller.app.events.tables(&games).await?;
        let text = games_as_records(&event, &round, &tables)?;
        at.caller.charge(text.len() / limits::BYTES_PER_REQUEST)?;
        file += &text;
    }
    let name = format!("games-{}.halma", at.id);
    Ok(download(
        name,
        "application/x-halma; charset=utf-8",
        file.into(),
    ))
}
