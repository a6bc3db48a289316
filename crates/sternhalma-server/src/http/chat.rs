//! The routes by which people speak at a table.

use sternhalma_table::protocol::{FreeChat, GameState, NewChat, NewPhrase};
use sternhalma_table::{ChatEntry, Command};

use super::body::Body;
use super::extract::{Caller, InRoom};
use super::reply::{Json, JsonText, Reply};
use crate::limits::stored;

/// Everything that reaches the others' screens passes here.
async fn admit(game: &InRoom) -> Reply<()> {
    let Caller { app, client } = &game.caller;
    app.throttle.chat.spend(*client, 1)?;
    Ok(game.check_welcome().await?)
}

async fn say(game: InRoom, command: Command, bytes: usize) -> Reply<Json<Option<ChatEntry>>> {
    game.caller.charge_storage(stored::ENTRY + bytes)?;
    Ok(Json(game.apply(command).await?.entries.pop()))
}

/// Say something to the other players and the host
#[utoipa::path(post, path = "/api/games/{id}/chat", request_body = NewChat,
    security(("token" = [])), responses((status = 200, body = ChatEntry)))]
pub async fn chat(game: InRoom, Body(new): Body<NewChat>) -> Reply<Json<Option<ChatEntry>>> {
    admit(&game).await?;
    say(game, new.command()?, new.text.len()).await
}

/// Say a set phrase
#[utoipa::path(post, path = "/api/games/{id}/chat/phrases", request_body = NewPhrase,
    security(("token" = [])), responses((status = 200, body = ChatEntry)))]
pub async fn phrase(game: InRoom, Body(new): Body<NewPhrase>) -> Reply<Json<Option<ChatEntry>>> {
    admit(&game).await?;
    say(game, Command::SayPhrase(new.phrase), 0).await
}

/// Turn free chat with strangers on or off
#[utoipa::path(post, path = "/api/games/{id}/chat/free", request_body = FreeChat,
    security(("token" = [])), responses((status = 200, body = GameState)))]
pub async fn free_chat(game: InRoom, Body(FreeChat { on }): Body<FreeChat>) -> Reply<JsonText> {
    if on {
        admit(&game).await?;
    }
    game.act(Command::FreeChat { on }).await
}
