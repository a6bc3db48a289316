//! The routes about who sits where.

use sternhalma_table::protocol::{
    Claim, GameState, Holdings, Join, Joined, NewLink, ReclaimAnswer, Rename, SeatLink, Substitute,
};
use sternhalma_table::{Command, Token};

use super::body::Body;
use super::extract::{AtSeat, InRoom};
use super::reply::{Json, JsonText, Reply};
use crate::club::devices::Bearer;

async fn sit_down(game: InRoom, command: Command, token: Token) -> Reply<Json<Joined>> {
    let corner = game
        .apply(command)
        .await?
        .seat
        .expect("a join or a claim gets a seat, or is refused");
    Ok(Json(Joined { token, corner }))
}

/// Take an open seat
#[utoipa::path(post, path = "/api/games/{id}/join", request_body = Join, responses((status = 200, body = Joined)))]
pub async fn join(game: InRoom, bearer: Bearer, Body(mut join): Body<Join>) -> Reply<Json<Joined>> {
    let holder = bearer.holder_or(Token::offered_or_new(join.token.take(), &mut rand::rng())?)?;
    join.name = holder.name.map(|name| name.to_string()).or(join.name);
    sit_down(game, join.command(holder.key)?, holder.token).await
}

/// What the caller's tokens hold
#[utoipa::path(get, path = "/api/games/{id}/you", security(("token" = [])), responses((status = 200, body = Holdings)))]
pub async fn you(InRoom { room, keys, .. }: InRoom) -> Json<Holdings> {
    Json(room.table().holdings(&keys))
}

/// Change a seat's name
#[utoipa::path(post, path = "/api/games/{id}/seats/{corner}/name", request_body = Rename,
    security(("token" = [])), responses((status = 200, body = GameState)))]
pub async fn rename(
    game: InRoom,
    AtSeat(corner): AtSeat,
    Body(rename): Body<Rename>,
) -> Reply<JsonText> {
    game.act(rename.command(corner)?).await
}

/// Give a seat to a computer
///
/// A player may give their own seat, and the host one that is open or abandoned. Once the host has
/// been away for ten minutes, so may any player.
#[utoipa::path(post, path = "/api/games/{id}/seats/{corner}/computer", request_body = Substitute,
    security(("token" = [])), responses((status = 200, body = GameState)))]
pub async fn substitute(
    game: InRoom,
    AtSeat(corner): AtSeat,
    Body(substitute): Body<Substitute>,
) -> Reply<JsonText> {
    game.act(substitute.command(corner)?).await
}

/// Take back a seat that was the caller's
///
/// If someone who is connected has it now, they are asked.
#[utoipa::path(post, path = "/api/games/{id}/seats/{corner}/reclaim",
    security(("token" = [])), responses((status = 200, body = GameState)))]
pub async fn reclaim(game: InRoom, AtSeat(corner): AtSeat) -> Reply<JsonText> {
    game.act(Command::Reclaim { corner }).await
}

/// Give a seat back to whoever has asked for it, or keep it
#[utoipa::path(post, path = "/api/games/{id}/seats/{corner}/reclaim/answer", request_body = ReclaimAnswer,
    security(("token" = [])), responses((status = 200, body = GameState)))]
pub async fn answer_reclaim(
    game: InRoom,
    AtSeat(corner): AtSeat,
    Body(ReclaimAnswer { accept }): Body<ReclaimAnswer>,
) -> Reply<JsonText> {
    game.act(Command::AnswerReclaim { corner, accept }).await
}

/// Issue a private link that moves a seat to another device
#[utoipa::path(post, path = "/api/games/{id}/seats/{corner}/link", request_body = NewLink,
    security(("token" = [])), responses((status = 200, body = SeatLink)))]
pub async fn link(
    game: InRoom,
    AtSeat(corner): AtSeat,
    Body(NewLink { host }): Body<NewLink>,
) -> Reply<Json<SeatLink>> {
    let token = Token::generate(&mut rand::rng());
    let path = format!("/g/{}#seat={}", game.room.table().id(), token.as_str());
    game.apply(Command::IssueLink {
        corner,
        link: token.key(),
        host,
    })
    .await?;
    Ok(Json(SeatLink { token, path }))
}

/// Withdraw a seat's unused link
#[utoipa::path(delete, path = "/api/games/{id}/seats/{corner}/link",
    security(("token" = [])), responses((status = 200, body = GameState)))]
pub async fn withdraw_link(game: InRoom, AtSeat(corner): AtSeat) -> Reply<JsonText> {
    game.act(Command::WithdrawLink { corner }).await
}

/// Spend a link's token, and take its seat with a new one
#[utoipa::path(post, path = "/api/games/{id}/claim", request_body = Claim,
    security(("token" = [])), responses((status = 200, body = Joined)))]
pub async fn claim(game: InRoom, Body(Claim { token }): Body<Claim>) -> Reply<Json<Joined>> {
    let token = Token::offered_or_new(token, &mut rand::rng())?;
    sit_down(game, Command::Claim { key: token.key() }, token).await
}
