//! The routes by which a device asks to be told of its player's turns.

use axum::http::HeaderMap;
use axum::http::header::HOST;

use super::body::Body;
use super::extract::{Caller, Me};
use super::reply::{Json, Reply};
use crate::club::push::{self, NewSubscription, PushState};
use crate::limits::stored;

/// The site's key for Web Push, and this device's subscription
#[utoipa::path(get, path = "/api/me/push", security(("token" = [])), responses((status = 200, body = PushState)))]
pub async fn push_state(caller: Caller, Me(me): Me) -> Reply<Json<PushState>> {
    Ok(Json(push::state(&caller.app.services.store, &me).await?))
}

/// Notify this device of each turn in the caller's daily games
#[utoipa::path(post, path = "/api/me/push", request_body = NewSubscription,
    security(("token" = [])), responses((status = 200, body = PushState)))]
pub async fn subscribe(
    caller: Caller,
    Me(me): Me,
    headers: HeaderMap,
    Body(new): Body<NewSubscription>,
) -> Reply<Json<PushState>> {
    let (store, settings) = (&caller.app.services.store, &caller.app.settings);
    let host = headers.get(HOST).and_then(|host| host.to_str().ok());
    let subscription = new.check(host, &settings.push_hosts)?;
    caller.charge_storage(stored::SUBSCRIPTION)?;
    subscription.store(store, &me).await?;
    Ok(Json(push::state(store, &me).await?))
}

/// Stop notifying this device
#[utoipa::path(delete, path = "/api/me/push", security(("token" = [])), responses((status = 200, body = PushState)))]
pub async fn unsubscribe(caller: Caller, Me(me): Me) -> Reply<Json<PushState>> {
    let store = &caller.app.services.store;
    if let Some(endpoint) = store.subscription(&me.hash).await? {
        store.unsubscribe(&endpoint).await?;
    }
    Ok(Json(push::state(store, &me).await?))
}
