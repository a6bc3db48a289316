//! The routes by which a player takes a name, and looks after it.

use std::sync::Arc;
use std::time::Duration;

use axum::http::header::USER_AGENT;
use axum::http::{HeaderMap, StatusCode};
use serde::{Deserialize, Serialize};
use sternhalma_table::protocol::Summaries;
use sternhalma_table::{ErrorCode, GameId, Key, Refusal, StoredGame};
use utoipa::{IntoParams, ToSchema};

use super::body::{Body, Params};
use super::extract::{Caller, Me, Segment};
use super::reply::{Json, Reply};
use crate::club::export::{self, Export};
use crate::club::players::{self, Account, NewPlayer, Recovery, RecoveryCode, SignedIn, SignedUp};
use crate::club::{devices, erasure, names};
use crate::failure;
use crate::limits::{self, stored};
use crate::services::detached;

/// A deletion that takes longer than this is finished after the reply.
const ERASURE_PATIENCE: Duration = Duration::from_secs(4);

fn label(headers: &HeaderMap) -> String {
    let agent = headers.get(USER_AGENT).and_then(|it| it.to_str().ok());
    devices::label(agent.unwrap_or_default())
}

/// Take a name
#[utoipa::path(post, path = "/api/players", request_body = NewPlayer, responses((status = 201, body = SignedUp)))]
pub async fn sign_up(
    caller: Caller,
    headers: HeaderMap,
    Body(new): Body<NewPlayer>,
) -> Reply<(StatusCode, Json<SignedUp>)> {
    let (app, name) = (&caller.app, names::parse(&new.name)?);
    // A name that is taken costs nothing, since a class may try many.
    let store = &app.services.store;
    if store.player(&names::fold(name.as_str())).await?.is_some() {
        return Err(names::taken().into());
    }
    app.throttle.names.spend(caller.client, 1)?;
    caller.charge_storage(stored::PLAYER)?;
    let signed_up = players::sign_up(store, name, &label(&headers)).await?;
    Ok((StatusCode::CREATED, Json(signed_up)))
}

/// Sign in another device, with the recovery code
#[utoipa::path(post, path = "/api/players/recover", request_body = Recovery, responses((status = 200, body = SignedIn)))]
pub async fn recover(
    Caller { app, client }: Caller,
    headers: HeaderMap,
    Body(asked): Body<Recovery>,
) -> Reply<Json<SignedIn>> {
    app.throttle.recoveries.spend(client, 1)?;
    let signed_in = players::recover(&app.services.store, &asked, &label(&headers)).await?;
    Ok(Json(signed_in))
}

/// The caller's name and devices
#[utoipa::path(get, path = "/api/me", security(("token" = [])), responses((status = 200, body = Account)))]
pub async fn account(caller: Caller, Me(me): Me) -> Reply<Json<Account>> {
    let account = players::account(&caller.app.services.store, &me);
    Ok(Json(account.await?))
}

/// Replace the recovery code
#[utoipa::path(post, path = "/api/me/recovery", security(("token" = [])), responses((status = 200, body = RecoveryCode)))]
pub async fn renew_recovery(caller: Caller, Me(me): Me) -> Reply<Json<RecoveryCode>> {
    caller.app.throttle.recoveries.spend(caller.client, 1)?;
    let code = players::renew_code(&caller.app.services.store, me.player);
    Ok(Json(code.await?))
}

/// Sign out a device
///
/// The reply comes once no server takes its token.
#[utoipa::path(delete, path = "/api/me/devices/{id}", security(("token" = [])), responses((status = 200, body = Account)))]
pub async fn sign_out(
    Caller { app, .. }: Caller,
    Me(me): Me,
    Segment(id): Segment,
) -> Reply<Json<Account>> {
    let store = &app.services.store;
    let is_hash = id.bytes().all(|byte| byte.is_ascii_hexdigit());
    if !is_hash || !store.delete_device(me.player, &id).await? {
        return Err(Refusal::new(ErrorCode::NotFound, "you have no such device").into());
    }
    app.devices.follow_sign_out(me.player).await?;
    Ok(Json(players::account(store, &me).await?))
}

#[derive(Serialize, ToSchema)]
pub struct Deletion {
    /// False if some games have yet to forget the player, which they soon will.
    complete: bool,
}

/// Delete the caller's name, and all that is stored about them
#[utoipa::path(delete, path = "/api/me", security(("token" = [])), responses((status = 200, body = Deletion)))]
pub async fn delete_me(Caller { app, .. }: Caller, Me(me): Me) -> Reply<Json<Deletion>> {
    let (player, own) = (me.player, Arc::clone(&app));
    app.services.store.retire_player(player).await?;
    let erase = async move { erasure::finish(&own.services.store, &own.rooms, player).await };
    let erase = tokio::time::timeout(ERASURE_PATIENCE, detached(erase));
    let (erased, signed_out) = tokio::join!(erase, app.devices.follow_sign_out(player));
    let complete = matches!((erased, signed_out), (Ok(Ok(())), Ok(())));
    Ok(Json(Deletion { complete }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Page {
    /// The number of games to leave out.
    from: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct MyGames {
    #[serde(flatten)]
    summaries: Summaries,
    /// The `from` of the next page, if there is one.
    #[schema(required)]
    next: Option<u32>,
}

/// The caller's games
///
/// Those that wait for them come first, and those that are over come last.
#[utoipa::path(get, path = "/api/me/games", params(Page), security(("token" = [])), responses((status = 200, body = MyGames)))]
pub async fn my_games(
    caller: Caller,
    Me(me): Me,
    Params(page): Params<Page>,
) -> Reply<Json<MyGames>> {
    let (store, from) = (&caller.app.services.store, page.from.unwrap_or(0));
    let mut stored = store
        .games_of(me.player, from, limits::MY_GAMES + 1)
        .await?;
    let next = (stored.len() > limits::MY_GAMES).then(|| from + limits::MY_GAMES as u32);
    stored.truncate(limits::MY_GAMES);
    caller.charge(stored.len())?;
    let keys = Key::of_player(me.player).into();
    let summary = |game: &StoredGame| {
        let summary = game.summary(&keys);
        summary.map_err(|it| failure::damaged(game.id, it)).ok()
    };
    let games = stored.iter().filter_map(summary).collect();
    let summaries = Summaries { games };
    Ok(Json(MyGames { summaries, next }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct After {
    /// The `next` of the page before.
    #[param(value_type = Option<String>)]
    after: Option<GameId>,
}

/// All that is stored about the caller
#[utoipa::path(get, path = "/api/me/export", params(After), security(("token" = [])), responses((status = 200, body = Export)))]
pub async fn export_me(
    caller: Caller,
    Me(me): Me,
    Params(After { after }): Params<After>,
) -> Reply<Json<Export>> {
    let page = export::page(&caller.app.services.store, &me, after, |n| caller.charge(n));
    Ok(Json(page.await?))
}
