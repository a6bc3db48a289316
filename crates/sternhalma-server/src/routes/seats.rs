//! The routes about who sits where.

use axum::Json;

use super::StateReply;
use super::extract::{AtSeat, Body, InRoom, Tokens};
use crate::protocol::{GameState, Holdings, Join, Joined, Rename, SeatLink, Substitute};
use crate::refusal::Refusal;
use crate::secret::{self, Key, Keys};

/// Take an open seat
#[utoipa::path(post, path = "/api/games/{id}/join", params(("id" = String, Path)), request_body = Join,
    responses((status = 200, body = Joined)))]
pub async fn join(InRoom(room): InRoom, Body(join): Body<Join>) -> Result<Json<Joined>, Refusal> {
    let token = join.token.clone().unwrap_or_else(secret::new_token);
    if !secret::is_token(&token) {
        return Err(Refusal::malformed("a token is 32 letters and digits"));
    }
    let key = Key::of(&token);
    let corner = room
        .change(move |draft| draft.join(&join, key))
        .await?
        .value;
    Ok(Json(Joined { token, corner }))
}

/// What the caller's tokens hold
#[utoipa::path(get, path = "/api/games/{id}/you", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, body = Holdings)))]
pub async fn you(InRoom(room): InRoom, keys: Keys) -> Json<Holdings> {
    Json(room.table().holdings(&keys))
}

/// Change a seat's name
#[utoipa::path(post, path = "/api/games/{id}/seats/{corner}/name", request_body = Rename,
    params(("id" = String, Path), ("corner" = u8, Path)), security(("token" = [])),
    responses((status = 200, body = GameState)))]
pub async fn rename(
    InRoom(room): InRoom,
    AtSeat { corner }: AtSeat,
    keys: Keys,
    Body(Rename { name }): Body<Rename>,
) -> Result<StateReply, Refusal> {
    Ok(room
        .change(move |draft| draft.rename(&keys, corner, &name))
        .await?
        .into())
}

/// Give a seat to a computer
///
/// A player may give their own seat, and the host one that is open or abandoned.
#[utoipa::path(post, path = "/api/games/{id}/seats/{corner}/computer", request_body = Substitute,
    params(("id" = String, Path), ("corner" = u8, Path)), security(("token" = [])),
    responses((status = 200, body = GameState)))]
pub async fn substitute(
    InRoom(room): InRoom,
    AtSeat { corner }: AtSeat,
    keys: Keys,
    Body(Substitute { level }): Body<Substitute>,
) -> Result<StateReply, Refusal> {
    Ok(room
        .change(move |draft| draft.substitute(&keys, corner, level))
        .await?
        .into())
}

/// Issue a private link that moves a seat to another device
#[utoipa::path(post, path = "/api/games/{id}/seats/{corner}/link",
    params(("id" = String, Path), ("corner" = u8, Path)), security(("token" = [])),
    responses((status = 200, body = SeatLink)))]
pub async fn link(
    InRoom(room): InRoom,
    AtSeat { corner }: AtSeat,
    keys: Keys,
) -> Result<Json<SeatLink>, Refusal> {
    let token = secret::new_token();
    let key = Key::of(&token);
    room.change(move |draft| draft.issue_link(&keys, corner, key))
        .await?;
    Ok(Json(SeatLink {
        path: format!("/g/{}#seat={token}", room.table().id),
        token,
    }))
}

/// Take the seat for which a link's token was issued
#[utoipa::path(post, path = "/api/games/{id}/claim", params(("id" = String, Path)), security(("token" = [])),
    responses((status = 200, body = Joined)))]
pub async fn claim(InRoom(room): InRoom, Tokens(tokens): Tokens) -> Result<Json<Joined>, Refusal> {
    Ok(Json(
        room.change(move |draft| draft.claim(tokens)).await?.value,
    ))
}
