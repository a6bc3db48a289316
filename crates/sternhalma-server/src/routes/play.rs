//! The routes by which players act in a game.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};

use super::StateReply;
use super::extract::{Body, InRoom};
use crate::lobby::Lobby;
use crate::protocol::{
    Answer, ChatEntry, GameState, NewChat, NewMove, NewOffer, OfferKind, Resignation,
};
use crate::refusal::Refusal;
use crate::secret::Keys;
use crate::throttle::{Action, Client};

/// Make a move
///
/// The reply comes once the move is on disk.
#[utoipa::path(post, path = "/api/games/{id}/moves", params(("id" = String, Path)), request_body = NewMove,
    security(("token" = [])), responses((status = 200, body = GameState)))]
pub async fn play(
    InRoom(room): InRoom,
    keys: Keys,
    Body(new): Body<NewMove>,
) -> Result<StateReply, Refusal> {
    Ok(room
        .change(move |draft| draft.play(&keys, &new))
        .await?
        .into())
}

/// Resign
///
/// This loses a two-player game. With more players a computer takes the seat.
#[utoipa::path(post, path = "/api/games/{id}/resign", params(("id" = String, Path)), request_body = Resignation,
    security(("token" = [])), responses((status = 200, body = GameState)))]
pub async fn resign(
    InRoom(room): InRoom,
    keys: Keys,
    Body(Resignation { corner }): Body<Resignation>,
) -> Result<StateReply, Refusal> {
    Ok(room
        .change(move |draft| draft.resign(&keys, corner))
        .await?
        .into())
}

/// Offer a take-back, a draw or a rematch
///
/// It happens at once if no other person has to agree.
#[utoipa::path(post, path = "/api/games/{id}/offers", params(("id" = String, Path)), request_body = NewOffer,
    security(("token" = [])), responses((status = 200, body = GameState)))]
pub async fn offer(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    InRoom(room): InRoom,
    keys: Keys,
    Body(NewOffer { kind }): Body<NewOffer>,
) -> Result<StateReply, Refusal> {
    if kind == OfferKind::Rematch {
        lobby.throttle.spend(client, Action::NewGame, 1)?;
    }
    Ok(room
        .change(move |draft| draft.offer(&keys, kind))
        .await?
        .into())
}

/// Accept, decline or withdraw the offer
#[utoipa::path(post, path = "/api/games/{id}/offers/answer", params(("id" = String, Path)), request_body = Answer,
    security(("token" = [])), responses((status = 200, body = GameState)))]
pub async fn answer(
    InRoom(room): InRoom,
    keys: Keys,
    Body(answer): Body<Answer>,
) -> Result<StateReply, Refusal> {
    Ok(room
        .change(move |draft| draft.answer(&keys, &answer))
        .await?
        .into())
}

/// Say something to the room
#[utoipa::path(post, path = "/api/games/{id}/chat", params(("id" = String, Path)), request_body = NewChat,
    security(("token" = [])), responses((status = 200, body = ChatEntry)))]
pub async fn chat(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    InRoom(room): InRoom,
    keys: Keys,
    Body(new): Body<NewChat>,
) -> Result<Json<ChatEntry>, Refusal> {
    lobby.throttle.spend(client, Action::Chat, 1)?;
    Ok(Json(
        room.change(move |draft| draft.say(&keys, &new))
            .await?
            .value,
    ))
}
