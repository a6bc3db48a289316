//! The routes that make games and read them.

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
use super::reply::{Json, JsonText, Reply};
use crate::club::devices::Bearer;
use crate::failure;
use crate::limits::{self, BYTES_PER_REQUEST, stored};
use crate::services::blocking;
use crate::store::{Statement, writes};

async fn store_new(
    caller: &Caller,
    table: Table,
    source: Vec<Statement>,
    token: Token,
) -> Reply<Response> {
    let (app, id) = (&caller.app, table.id());
    let (seats, moves) = (table.seats().len(), table.ply());
    let source_bytes = source.iter().map(Statement::bytes).sum::<usize>();
    caller.charge_storage(seats * stored::SEAT + moves * stored::MOVE + source_bytes)?;
    app.services.pool.assign(id, caller.client);
    app.rooms.create(table.clone(), source).await?;
    app.announce_open_seats(&table);
    let location = [(LOCATION, format!("/api/games/{id}"))];
    Ok((StatusCode::CREATED, location, Json(Created { id, token })).into_response())
}

/// Start a game
#[utoipa::path(post, path = "/api/games", request_body = NewGame, responses((status = 201, body = Created)))]
pub async fn create(caller: Caller, bearer: Bearer, Body(new): Body<NewGame>) -> Reply<Response> {
    let host = bearer.holder_or(Token::generate(&mut rand::rng()))?;
    let setup = if new.head_starts.is_some() {
        caller.study(move |_| new.setup()).await??
    } else {
        new.setup()?
    };
    let context = caller.app.services.context(Keys::default());
    let mut table = Table::new(setup, host.key, &context)?;
    if let Some(name) = &host.name {
        table.name_creator(name);
    }
    caller.charge_games(1)?;
    store_new(&caller, table, Vec::new(), host.token).await
}

/// Make a game of a saved record
#[utoipa::path(post, path = "/api/records", params(Opening),
    request_body(content = String, content_type = "text/plain"), responses((status = 201, body = Created)))]
pub async fn open_record(
    caller: Caller,
    bearer: Bearer,
    Params(opening): Params<Opening>,
    Upload(bytes): Upload,
) -> Reply<Response> {
    // A record is stored whole, so a large one counts as several games.
    caller.charge_games(1 + bytes.len() / BYTES_PER_REQUEST)?;
    let holder = bearer.holder_or(Token::generate(&mut rand::rng()))?;
    let (host, context) = (holder.key, caller.app.services.context(Keys::default()));
    let open = move || {
        let (record, setup) = opening.read(&bytes)?;
        let table = Table::open(&record, setup, host, &context)?;
        let source = writes::source(table.id(), &record);
        Ok((table, source))
    };
    let (table, source) = blocking(open).await?;
    store_new(&caller, table, source, holder.token).await
}

/// A game's state
#[utoipa::path(get, path = "/api/games/{id}", responses((status = 200, body = GameState)))]
pub async fn state(InRoom { room, .. }: InRoom) -> JsonText {
    JsonText(room.state())
}

/// Each move's corner, route and resulting position
#[utoipa::path(get, path = "/api/games/{id}/history", params(Since), responses((status = 200, body = History)))]
pub async fn history(
    InRoom { caller, room, .. }: InRoom,
    Params(Since { from }): Params<Since>,
) -> Reply<Response> {
    let (table, from) = (room.table(), from.unwrap_or(0));
    let comments = caller.app.services.store.comments(table.id(), from).await?;
    caller.charge(comments.iter().map(|it| it.text.len()).sum::<usize>() / BYTES_PER_REQUEST)?;
    Ok(blocking(move || Ok(Json(table.history(from, comments)).into_response())).await?)
}

/// Download a game's record
#[utoipa::path(get, path = "/api/games/{id}/record",
    responses((status = 200, body = String, content_type = "application/x-halma")))]
pub async fn record(InRoom { caller, room, .. }: InRoom) -> Reply<Response> {
    let table = room.table();
    let source = caller.app.services.store.source(table.id()).await?;
    caller.charge(source.as_ref().map_or(0, String::len) / BYTES_PER_REQUEST)?;
    let write = move || {
        let source = source.as_deref().map(Record::from_stored).transpose();
        let source = source.map_err(|error| failure::damaged(table.id(), error.code()))?;
        let attachment = format!("attachment; filename=\"sternhalma-{}.halma\"", table.id());
        Ok((
            [(CONTENT_DISPOSITION, attachment)],
            // Safari adds ".txt" to the name of anything sent as text/plain.
            [(CONTENT_TYPE, "application/x-halma; charset=utf-8")],
            table.record(source).to_text()?,
        )
            .into_response())
    };
    Ok(blocking(write).await?)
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
    caller.charge(request.games.len())?;
    let ids = Vec::from_iter(request.games.iter().filter_map(|game| game.id.parse().ok()));
    let stored = caller.app.services.store.setups(&ids).await?;
    let mut games = Vec::new();
    for game in request.games {
        let Some(stored) = stored.iter().find(|it| it.id.as_str() == game.id) else {
            continue;
        };
        let tokens = game.tokens.unwrap_or_default();
        let summary = stored.summary(&caller.app.devices.identify(&tokens).await?.keys);
        games.extend(summary.map_err(|error| failure::damaged(stored.id, error)));
    }
    Ok(Json(Summaries { games }))
}
