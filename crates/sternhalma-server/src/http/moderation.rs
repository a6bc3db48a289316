//! The routes by which a player blocks or reports another.

use axum::http::StatusCode;

use super::body::Body;
use super::extract::{Caller, Me, Segment};
use super::reply::{Json, Reply};
use crate::club::moderation::{self, NewReport, OwnReport};
use crate::club::players::{self, Account};
use crate::limits::stored;

/// Block a player
///
/// The two are never paired, and neither can speak or offer a rematch at a table that they share.
#[utoipa::path(post, path = "/api/players/{name}/block", security(("token" = [])), responses((status = 200, body = Account)))]
pub async fn block(caller: Caller, Me(me): Me, Segment(name): Segment) -> Reply<Json<Account>> {
    let store = &caller.app.services.store;
    caller.charge_storage(stored::ENTRY)?;
    moderation::block(store, me.player, &name).await?;
    Ok(Json(players::account(store, &me).await?))
}

/// Lift a block
#[utoipa::path(delete, path = "/api/players/{name}/block", security(("token" = [])), responses((status = 200, body = Account)))]
pub async fn unblock(caller: Caller, Me(me): Me, Segment(name): Segment) -> Reply<Json<Account>> {
    let store = &caller.app.services.store;
    moderation::unblock(store, me.player, &name).await?;
    Ok(Json(players::account(store, &me).await?))
}

/// Report a player to the site's operator
///
/// It replaces the caller's earlier report about them, if that is still open.
#[utoipa::path(post, path = "/api/players/{name}/report", request_body = NewReport,
    security(("token" = [])), responses((status = 201, body = OwnReport)))]
pub async fn report(
    caller: Caller,
    Me(me): Me,
    Segment(name): Segment,
    Body(new): Body<NewReport>,
) -> Reply<(StatusCode, Json<OwnReport>)> {
    let site = (&caller.app.services.store, &*caller.app.rooms);
    let charge = |bytes| caller.charge_storage(stored::ENTRY + bytes);
    let made = moderation::report(site, me.player, &name, new, charge).await?;
    tracing::warn!("a player has been reported; see `sternhalma admin reports`");
    Ok((StatusCode::CREATED, Json(made)))
}
