//! The routes by which players act in a game.

use sternhalma_table::protocol::{Answer, GameState, NewMove, NewOffer, Pace, Pause, Resignation};
use sternhalma_table::{Command, OfferKind};

use super::body::{Body, Params};
use super::extract::{Brevity, InRoom, Moving};
use super::reply::{JsonText, Reply};
use crate::limits::stored;

/// Make a move
///
/// The reply comes once the move is on disk.
#[utoipa::path(post, path = "/api/games/{id}/moves", params(Brevity), request_body = NewMove,
    security(("token" = [])), responses((status = 200, body = GameState)))]
pub async fn play(
    Moving(game): Moving,
    Params(brevity): Params<Brevity>,
    Body(new): Body<NewMove>,
) -> Reply<JsonText> {
    let applied = game.apply(new.command()?).await?;
    Ok(JsonText(applied.state.json(brevity.is_brief())))
}

/// Resign
///
/// This loses a two-player game. With more players a computer takes the seat.
#[utoipa::path(post, path = "/api/games/{id}/resign", request_body = Resignation,
    security(("token" = [])), responses((status = 200, body = GameState)))]
pub async fn resign(game: InRoom, Body(resignation): Body<Resignation>) -> Reply<JsonText> {
    game.act(resignation.command()?).await
}

/// Offer a take-back, a draw or a rematch
///
/// It happens at once if no other person has to agree.
#[utoipa::path(post, path = "/api/games/{id}/offers", request_body = NewOffer,
    security(("token" = [])), responses((status = 200, body = GameState)))]
pub async fn offer(game: InRoom, Body(new): Body<NewOffer>) -> Reply<JsonText> {
    if new.kind == OfferKind::Rematch {
        game.check_welcome().await?;
        game.caller.charge_games(1)?;
        (game.caller).charge_storage(game.room.table().seats().len() * stored::SEAT)?;
    }
    game.act(new.command()?).await
}

/// Accept, decline or withdraw the offer
#[utoipa::path(post, path = "/api/games/{id}/offers/answer", request_body = Answer,
    security(("token" = [])), responses((status = 200, body = GameState)))]
pub async fn answer(game: InRoom, Body(Answer { offer, accept }): Body<Answer>) -> Reply<JsonText> {
    game.act(Command::Answer { offer, accept }).await
}

/// Pause a game round one screen, or go on with it
///
/// The clock and the computers wait, and the person to move keeps the time that they had left.
#[utoipa::path(post, path = "/api/games/{id}/pause", request_body = Pause,
    security(("token" = [])), responses((status = 200, body = GameState)))]
pub async fn pause(game: InRoom, Body(Pause { paused }): Body<Pause>) -> Reply<JsonText> {
    game.act(Command::Pause { paused }).await
}

/// Change the computers' pace
#[utoipa::path(post, path = "/api/games/{id}/pace", request_body = Pace,
    security(("token" = [])), responses((status = 200, body = GameState)))]
pub async fn pace(game: InRoom, Body(pace): Body<Pace>) -> Reply<JsonText> {
    game.act(pace.command()).await
}
