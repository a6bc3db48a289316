//! The WebSocket on which a game is watched.

use std::pin::pin;
use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use super::extract::InRoom;
use crate::limits;
use crate::lobby::Lobby;
use crate::protocol::{ClientMessage, ServerMessage, to_json};
use crate::refusal::Refusal;
use crate::room::{Room, Watcher};
use crate::secret::Keys;
use crate::throttle::{Action, Client};

/// Clients say little, and the default would be 128 KiB for each of them.
const READ_BUFFER: usize = 512;

/// Watch a game over a WebSocket
///
/// The server sends `ServerMessage`s, and takes `ClientMessage`s.
#[utoipa::path(get, path = "/api/games/{id}/live", params(("id" = String, Path)),
    responses((status = 101)))]
pub async fn live(
    State(lobby): State<Arc<Lobby>>,
    Extension(client): Extension<Client>,
    InRoom(room): InRoom,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let upgrade = upgrade.map_err(|error| Refusal::malformed(error.body_text()))?;
    // Without a proxy, the connection was counted when it was accepted.
    let ticket = lobby
        .settings
        .behind_proxy
        .then(|| lobby.throttle.connect(client))
        .transpose()?;
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_frame_size(limits::FRAME_BYTES)
        .max_message_size(limits::FRAME_BYTES);
    Ok(upgrade.on_upgrade(move |mut socket| async move {
        if let Ok(Some(farewell)) = converse(&mut socket, &lobby, &room, client).await {
            let _ = socket.send(Message::Close(Some(farewell))).await;
        }
        drop(ticket);
    }))
}

fn farewell(code: u16, reason: &'static str) -> Option<CloseFrame> {
    Some(CloseFrame {
        code,
        reason: Utf8Bytes::from_static(reason),
    })
}

/// Runs until the socket should close, and returns what to tell the client about that.
async fn converse(
    socket: &mut WebSocket,
    lobby: &Lobby,
    room: &Arc<Room>,
    client: Client,
) -> Result<Option<CloseFrame>, axum::Error> {
    let (mut watcher, mut frames) = room.watch();
    let period = lobby.settings.limits.heartbeat;
    let mut heartbeat = interval_at(Instant::now() + period, period);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut has_answered = true;
    let mut closing = pin!(lobby.closing());
    loop {
        for frame in frames.drain(..) {
            socket.send(Message::Text(frame)).await?;
        }
        tokio::select! {
            // An answer that has arrived is read before its lateness is judged.
            biased;
            () = &mut closing => return Ok(farewell(close_code::AWAY, "the server is stopping")),
            news = watcher.next() => frames = news,
            heard = socket.recv() => match heard {
                None => return Ok(None),
                Some(Ok(Message::Close(_))) => {
                    // The library sends its reply on the next read.
                    socket.recv().await;
                    return Ok(None);
                }
                Some(Err(_)) => return Ok(farewell(close_code::SIZE, "the frame is too large or malformed")),
                Some(Ok(_)) if lobby.throttle.spend(client, Action::Request, 1).is_err() => {
                    return Ok(farewell(close_code::POLICY, "too many messages"));
                }
                Some(Ok(message)) => {
                    has_answered = true;
                    frames.extend(reply(&message, &mut watcher));
                }
            },
            _ = heartbeat.tick() => {
                if !std::mem::take(&mut has_answered) {
                    return Ok(farewell(close_code::POLICY, "a ping was not answered"));
                }
                socket.send(Message::Ping(Default::default())).await?;
            }
        }
    }
}

/// Like clients, the server ignores a message that it does not know.
fn reply(message: &Message, watcher: &mut Watcher) -> Option<Utf8Bytes> {
    let Message::Text(text) = message else {
        return None;
    };
    match serde_json::from_str(text).ok()? {
        ClientMessage::Hello { tokens } => watcher.greet(Keys::of(tokens)),
        ClientMessage::Ping => Some(to_json(&ServerMessage::Pong).into()),
    }
}
