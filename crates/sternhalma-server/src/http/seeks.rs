//! The routes that find an opponent.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use sternhalma_table::Keys;

use super::body::Body;
use super::extract::{Caller, Me, path};
use super::reply::{Json, Rejection, Reply};
use crate::app::App;
use crate::club::devices::Bearer;
use crate::club::seeks::{self, NewSeek, OpenSeeks, SeekState};
use crate::limits::stored;
use crate::store::seeks::SeekId;

/// The seek that the path names.
pub struct OfSeek(SeekId);

impl FromRequestParts<Arc<App>> for OfSeek {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Reply<Self> {
        let id = path::<String>(parts).await?.parse();
        Ok(Self(id.map_err(|_| seeks::no_such_seek())?))
    }
}

fn pay_for_own_seat(caller: &Caller) -> Reply<()> {
    caller.charge_games(1)?;
    caller.charge_storage(stored::SEAT)?;
    Ok(())
}

/// Seek opponents
#[utoipa::path(post, path = "/api/seeks", request_body = NewSeek,
    security(("token" = [])), responses((status = 201, body = SeekState)))]
pub async fn seek(
    caller: Caller,
    Me(me): Me,
    Body(new): Body<NewSeek>,
) -> Reply<(StatusCode, Json<SeekState>)> {
    let App {
        services, rooms, ..
    } = &*caller.app;
    let terms = new.terms(&services.context(Keys::default()))?;
    pay_for_own_seat(&caller)?;
    let state = seeks::make(services, rooms, &me, &terms).await?;
    Ok((StatusCode::CREATED, Json(state)))
}

/// Accept a seek for a game of two
#[utoipa::path(post, path = "/api/seeks/{id}/accept", security(("token" = [])), responses((status = 200, body = SeekState)))]
pub async fn accept_seek(caller: Caller, OfSeek(id): OfSeek, Me(me): Me) -> Reply<Json<SeekState>> {
    pay_for_own_seat(&caller)?;
    let state = seeks::accept(&caller.app.services, &caller.app.rooms, &me, id);
    Ok(Json(state.await?))
}

/// The open seeks
///
/// With a player's token, it leaves out those of anyone whom a block keeps from them.
#[utoipa::path(get, path = "/api/seeks", responses((status = 200, body = OpenSeeks)))]
pub async fn open_seeks(caller: Caller, bearer: Bearer) -> Reply<Json<OpenSeeks>> {
    let viewer = bearer.device.map(|device| device.player);
    let seeks = seeks::open(&caller.app.services.store, viewer).await?;
    Ok(Json(OpenSeeks { seeks }))
}

/// The caller's open seeks
#[utoipa::path(get, path = "/api/me/seeks", security(("token" = [])), responses((status = 200, body = OpenSeeks)))]
pub async fn my_seeks(caller: Caller, Me(me): Me) -> Reply<Json<OpenSeeks>> {
    let seeks = seeks::own(&caller.app.services.store, me.player).await?;
    Ok(Json(OpenSeeks { seeks }))
}

/// Whether a seek has been paired
///
/// With its maker's token, this keeps it from lapsing.
#[utoipa::path(get, path = "/api/seeks/{id}", security(("token" = [])), responses((status = 200, body = SeekState)))]
pub async fn seek_state(
    caller: Caller,
    OfSeek(id): OfSeek,
    bearer: Bearer,
) -> Reply<Json<SeekState>> {
    let asker = bearer.if_player()?.map(|(device, _)| device.player);
    let state = seeks::ask_after(&caller.app.services.store, id, asker);
    Ok(Json(state.await?))
}

/// Withdraw a seek
///
/// If it has already been paired, the reply has its game.
#[utoipa::path(delete, path = "/api/seeks/{id}", security(("token" = [])), responses((status = 200, body = SeekState)))]
pub async fn withdraw_seek(
    caller: Caller,
    OfSeek(id): OfSeek,
    Me(me): Me,
) -> Reply<Json<SeekState>> {
    let state = seeks::withdraw(&caller.app.services.store, id, me.player);
    Ok(Json(state.await?))
}
