//! The routes that make games and read them.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, LOCATION};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Deserialize;
use tokio::task::spawn_blocking;
use utoipa::IntoParams;

use super::StateReply;
use super::extract::{Body, InRoom, Params, Upload};
use crate::limits::{self, BYTES_PER_REQUEST, MOVES_PER_REQUEST};
use crate::lobby::Lobby;
use crate::protocol::{Created, ErrorCode, GameState, History, NewGame, Summaries, SummaryRequest};
use crate::refusal::Refusal;
use crate::room::Room;
use crate::secret::{self, Key, Keys};
use crate::table::Table;
use crate::throttle::{Action, Client};

fn created(id: String, token: String) -> Response {
    (
        StatusCode::CREATED,
        [(LOCATION, format!("/api/games/{id}"))],
        Json(Created { id, token }),
    )
        .into_response()
}

/// Start a game
#[utoipa::path(post, path = "/api/games", request_body = NewGame, responses((status = 201, body = Created)))]
pub async fn create(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    Body(new): Body<NewGame>,
) -> Result<Response, Refusal> {
    let token = secret::new_token();
    let table = Table::create(&new, Key::of(&token))?;
    lobby.throttle.spend(client, Action::NewGame, 1)?;
    let id = table.id.clone();
    lobby.create(table, None).await?;
    Ok(created(id, token))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Opening {
    /// As in `NewGame`, separated by commas. Left out, the record's computers play on and the rest are the caller's.
    seats: Option<String>,
    /// As in `NewGame`.
    pace_ms: Option<u32>,
}

/// Make a game of a saved record
#[utoipa::path(post, path = "/api/records", params(Opening),
    request_body(content = String, content_type = "text/plain"), responses((status = 201, body = Created)))]
pub async fn open_record(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    Params(Opening { seats, pace_ms }): Params<Opening>,
    Upload(record): Upload,
) -> Result<Response, Refusal> {
    // A record is stored whole, so a large one counts as several games.
    lobby.throttle.spend(
        client,
        Action::NewGame,
        1 + (record.len() / BYTES_PER_REQUEST) as u32,
    )?;
    let token = secret::new_token();
    let (host, source) = (Key::of(&token), record.to_vec());
    let seats = seats.map(|seats| seats.split(',').map(String::from).collect());
    let table = spawn_blocking(move || Table::open(&record, seats, pace_ms, host)).await??;
    let id = table.id.clone();
    lobby.create(table, Some(source)).await?;
    Ok(created(id, token))
}

/// A game's state
#[utoipa::path(get, path = "/api/games/{id}", params(("id" = String, Path)), responses((status = 200, body = GameState)))]
pub async fn state(InRoom(room): InRoom) -> StateReply {
    StateReply(room.state())
}

/// Runs `read` on a game and the record that it came from, away from the threads that serve moves.
async fn with_source<T: Send + 'static>(
    lobby: &Lobby,
    client: Client,
    room: &Room,
    read: impl FnOnce(&Table, Option<&[u8]>) -> T + Send + 'static,
) -> Result<T, Refusal> {
    let table = room.table();
    let source = lobby.store.source(&table.id).await?;
    let cost = source.as_ref().map_or(0, Vec::len) / BYTES_PER_REQUEST;
    lobby.throttle.spend(client, Action::Request, cost as u32)?;
    Ok(spawn_blocking(move || read(&table, source.as_deref())).await?)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Since {
    /// The number of moves to leave out.
    from: Option<usize>,
}

/// Each move's corner, route and resulting position
#[utoipa::path(get, path = "/api/games/{id}/history", params(("id" = String, Path), Since),
    responses((status = 200, body = History)))]
pub async fn history(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    InRoom(room): InRoom,
    Params(Since { from }): Params<Since>,
) -> Result<Response, Refusal> {
    let write = move |table: &Table, source: Option<&[u8]>| {
        Json(table.history(from.unwrap_or(0), source)).into_response()
    };
    with_source(&lobby, client, &room, write).await
}

/// Download a game's record
#[utoipa::path(get, path = "/api/games/{id}/record", params(("id" = String, Path)), responses((status = 200, body = String)))]
pub async fn record(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    InRoom(room): InRoom,
) -> Result<Response, Refusal> {
    let write = |table: &Table, source: Option<&[u8]>| {
        let attachment = format!("attachment; filename=\"sternhalma-{}.halma\"", table.id);
        (
            [(CONTENT_DISPOSITION, attachment)],
            table.record(source).to_string(),
        )
            .into_response()
    };
    with_source(&lobby, client, &room, write).await
}

/// A short account of each of several games
///
/// Games that are gone, or damaged, are left out.
#[utoipa::path(post, path = "/api/summaries", request_body = SummaryRequest, responses((status = 200, body = Summaries)))]
pub async fn summaries(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    Body(request): Body<SummaryRequest>,
) -> Result<Json<Summaries>, Refusal> {
    if request.games.len() > limits::SUMMARIES {
        let message = format!("ask about at most {} games at a time", limits::SUMMARIES);
        return Err(Refusal::new(ErrorCode::TooLarge, message).with("limit", limits::SUMMARIES));
    }
    let mut games = Vec::new();
    for game in request.games {
        let table = match lobby.peek(&game.id).await {
            Err(refusal)
                if matches!(refusal.code(), ErrorCode::NoSuchGame | ErrorCode::Damaged) =>
            {
                continue;
            }
            table => table?,
        };
        lobby.throttle.spend(
            client,
            Action::Request,
            1 + (table.ply() / MOVES_PER_REQUEST) as u32,
        )?;
        games.push(table.summary(&Keys::of(game.tokens.unwrap_or_default())));
    }
    Ok(Json(Summaries { games }))
}
