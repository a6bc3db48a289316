//! The routes that make games and read them.

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE, LOCATION};
use axum::response::{IntoResponse, Response};
use sternhalma::Record;
use sternhalma_table::protocol::{
    Created, GameState, History, NewGame, Opening, Since, Summaries, SummaryRequest,
};
use sternhalma_table::{ErrorCode, Keys, Refusal, Table, Token};

use super::body::{Body, Params, Upload};
use super::extract::{Caller, InRoom};
use super::reply::{Reply, StateJson};
use crate::failure;
use crate::limits::{self, BYTES_PER_REQUEST, MOVES_PER_REQUEST, stored};
use crate::rooms::unless_gone;
use crate::services::blocking;

async fn store_new(
    caller: &Caller,
    table: Table,
    source: Option<String>,
    token: Token,
) -> Reply<Response> {
    let (app, id) = (&caller.app, table.id());
    let (seats, moves) = (table.seats().len(), table.ply());
    let source_bytes = source.as_ref().map_or(0, String::len);
    caller.charge_storage(seats * stored::SEAT + moves * stored::MOVE + source_bytes)?;
    app.services.pool.assign(id, caller.client);
    app.rooms.create(table.clone(), source).await?;
    app.announce_open_seats(&table);
    let location = [(LOCATION, format!("/api/games/{id}"))];
    Ok((StatusCode::CREATED, location, Json(Created { id, token })).into_response())
}

/// Start a game
#[utoipa::path(post, path = "/api/games", request_body = NewGame, responses((status = 201, body = Created)))]
pub async fn create(caller: Caller, Body(new): Body<NewGame>) -> Reply<Response> {
    let token = Token::generate(&mut rand::rng());
    let table = Table::new(
        new.setup()?,
        token.key(),
        &caller.app.services.context(Keys::default()),
    )?;
    caller.charge_games(1)?;
    store_new(&caller, table, None, token).await
}

/// Make a game of a saved record
#[utoipa::path(post, path = "/api/records", params(Opening),
    request_body(content = String, content_type = "text/plain"), responses((status = 201, body = Created)))]
pub async fn open_record(
    caller: Caller,
    Params(opening): Params<Opening>,
    Upload(bytes): Upload,
) -> Reply<Response> {
    // A record is stored whole, so a large one counts as several games.
    caller.charge_games(1 + bytes.len() / BYTES_PER_REQUEST)?;
    let token = Token::generate(&mut rand::rng());
    let (host, context) = (token.key(), caller.app.services.context(Keys::default()));
    let open = move || {
        let (record, setup) = opening.read(&bytes)?;
        Ok((
            Table::open(&record, setup, host, &context)?,
            record.to_string(),
        ))
    };
    let (table, source) = blocking(open).await?;
    store_new(&caller, table, Some(source), token).await
}

/// A game's state
#[utoipa::path(get, path = "/api/games/{id}", responses((status = 200, body = GameState)))]
pub async fn state(InRoom { room, .. }: InRoom) -> StateJson {
    StateJson(room.state())
}

/// Runs `read` on a game and the record that it came from.
async fn with_source(
    InRoom { caller, room, .. }: InRoom,
    read: impl FnOnce(&Table, Option<Record>) -> Result<Response, Refusal> + Send + 'static,
) -> Reply<Response> {
    let table = room.table();
    let source = caller.app.services.store.source(table.id()).await?;
    caller.charge(source.as_ref().map_or(0, String::len) / BYTES_PER_REQUEST)?;
    let read = move || {
        let source = source.as_deref().map(Record::from_stored).transpose();
        read(
            &table,
            source.map_err(|error| failure::damaged(table.id(), error.code()))?,
        )
    };
    Ok(blocking(read).await?)
}

/// Each move's corner, route and resulting position
#[utoipa::path(get, path = "/api/games/{id}/history", params(Since), responses((status = 200, body = History)))]
pub async fn history(game: InRoom, Params(Since { from }): Params<Since>) -> Reply<Response> {
    with_source(game, move |table, source| {
        Ok(Json(table.history(from.unwrap_or(0), source)).into_response())
    })
    .await
}

/// Download a game's record
#[utoipa::path(get, path = "/api/games/{id}/record",
    responses((status = 200, body = String, content_type = "application/x-halma")))]
pub async fn record(game: InRoom) -> Reply<Response> {
    with_source(game, |table, source| {
        let attachment = format!("attachment; filename=\"sternhalma-{}.halma\"", table.id());
        Ok((
            [(CONTENT_DISPOSITION, attachment)],
            // Safari adds ".txt" to the name of anything sent as text/plain.
            [(CONTENT_TYPE, "application/x-halma; charset=utf-8")],
            table.record(source).to_text()?,
        )
            .into_response())
    })
    .await
}

/// A short account of each of several games
///
/// Games that are gone, or damaged, are left out.
#[utoipa::path(post, path = "/api/summaries", request_body = SummaryRequest, responses((status = 200, body = Summaries)))]
pub async fn summaries(
    caller: Caller,
    Body(request): Body<SummaryRequest>,
) -> Reply<Json<Summaries>> {
    if request.games.len() > limits::SUMMARIES {
        let message = format!("ask about at most {} games at a time", limits::SUMMARIES);
        return Err(Refusal::new(ErrorCode::TooLarge, message)
            .with("limit", limits::SUMMARIES)
            .into());
    }
    let mut games = Vec::new();
    for game in request.games {
        if let Ok(id) = game.id.parse()
            && let Some(table) = unless_gone(caller.app.rooms.peek(id).await)?
        {
            caller.charge(1 + table.ply() / MOVES_PER_REQUEST)?;
            games.push(table.summary(&Keys::of(game.tokens.unwrap_or_default())));
        }
    }
    Ok(Json(Summaries { games }))
}
