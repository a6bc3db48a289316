//! The WebSocket on which a game or an event is watched.

use std::pin::pin;
use std::sync::Arc;

use axum::Extension;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use sternhalma_table::protocol::{ClientMessage, ServerMessage, to_json};
use sternhalma_table::{Keys, Refusal};
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use super::body::Params;
use super::extract::{Brevity, Caller, InRoom};
use super::reply::Reply;
use crate::club::devices::Device;
use crate::club::events::EventWatcher;
use crate::limits;
use crate::metrics::Counted;
use crate::net::Peer;
use crate::rooms::Watcher;

/// Clients say little, and the default would be 128 KiB for each of them.
const READ_BUFFER: usize = 512;

/// Watch a game over a WebSocket
///
/// The server sends `ServerMessage`s, and takes `ClientMessage`s.
#[utoipa::path(get, path = "/api/games/{id}/live", params(Brevity), responses((status = 101)))]
pub async fn live(
    InRoom { caller, room, .. }: InRoom,
    Params(brevity): Params<Brevity>,
    Extension(peer): Extension<Peer>,
    socket: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Reply<Response> {
    let enter = move || {
        let (watcher, frames) = Watcher::enter(room, brevity.is_brief());
        (Subject::Game(watcher), frames)
    };
    upgrade(socket, caller, peer, Box::new(enter))
}

pub enum Subject {
    Game(Watcher),
    Event(EventWatcher),
}

/// Begins to watch, and gives the frames that bring a socket up to date.
type Entrance = Box<dyn FnOnce() -> (Subject, Vec<Utf8Bytes>) + Send>;

impl Subject {
    async fn next(&mut self) -> Option<Vec<Utf8Bytes>> {
        match self {
            Self::Game(watcher) => watcher.next().await,
            Self::Event(watcher) => watcher.next().await,
        }
    }

    async fn greet(&mut self, keys: Keys) -> Vec<Utf8Bytes> {
        match self {
            Self::Game(watcher) => watcher.greet(keys).await,
            Self::Event(watcher) => {
                watcher.greet(keys);
                Vec::new()
            }
        }
    }
}

pub fn upgrade(
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    caller: Caller,
    Peer(peer): Peer,
    enter: Entrance,
) -> Reply<Response> {
    let upgrade = upgrade.map_err(|error| Refusal::malformed(error.body_text()))?;
    // Any other connection was counted when it was accepted.
    let is_proxied = caller.app.settings.is_proxy(peer);
    let place = is_proxied
        .then(|| caller.app.throttle.connect(caller.client))
        .transpose()?;
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_frame_size(limits::FRAME_BYTES)
        .max_message_size(limits::FRAME_BYTES);
    Ok(upgrade.on_upgrade(move |mut socket| async move {
        let _counted = Counted::new(&caller.app.services.metrics.sockets);
        if let Ok(Some(farewell)) = converse(&mut socket, &caller, enter).await {
            let _ = socket.send(Message::Close(Some(farewell))).await;
        }
        drop(place);
    }))
}

fn farewell(code: u16, reason: &'static str) -> Option<CloseFrame> {
    Some(CloseFrame {
        code,
        reason: Utf8Bytes::from_static(reason),
    })
}

/// What to tell a client whose frame could not be read, unless it has gone.
fn complaint(error: axum::Error) -> Option<CloseFrame> {
    use tungstenite::Error::{Capacity, Protocol, Utf8};

    match *error.into_inner().downcast().ok()? {
        Capacity(_) => farewell(close_code::SIZE, "the message is too large"),
        Utf8(_) => farewell(close_code::INVALID, "the text is not UTF-8"),
        Protocol(_) => farewell(close_code::PROTOCOL, "the frame is malformed"),
        _ => None,
    }
}

/// Runs until the socket should close, and returns what to tell the client about that.
async fn converse(
    socket: &mut WebSocket,
    caller: &Caller,
    enter: Entrance,
) -> Result<Option<CloseFrame>, axum::Error> {
    let (mut watcher, mut frames) = enter();
    let period = caller.app.settings.limits.heartbeat;
    let mut heartbeat = interval_at(Instant::now() + period, period);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut has_answered, mut device) = (true, None);
    let mut closing = pin!(caller.app.services.closing());
    loop {
        for frame in frames.drain(..) {
            socket.send(Message::Text(frame)).await?;
        }
        tokio::select! {
            // An answer that has arrived is read before its lateness is judged.
            biased;
            () = &mut closing => return Ok(farewell(close_code::AWAY, "the server is stopping")),
            () = signed_out(device.clone()) => return Ok(farewell(close_code::POLICY, "this device has been signed out")),
            news = watcher.next() => match news {
                Some(news) => frames = news,
                None => return Ok(farewell(close_code::AWAY, "what was watched has been deleted or restored")),
            },
            heard = socket.recv() => match heard {
                None => return Ok(None),
                Some(Ok(Message::Close(_))) => {
                    // The library sends its reply on the next read.
                    socket.recv().await;
                    return Ok(None);
                }
                Some(Err(error)) => return Ok(complaint(error)),
                Some(Ok(_)) if caller.charge(1).is_err() => {
                    return Ok(farewell(close_code::POLICY, "too many messages"));
                }
                Some(Ok(message)) => {
                    has_answered = true;
                    match reply(&message, caller, &mut watcher, &mut device).await {
                        Ok(replies) => frames.extend(replies),
                        Err(_) => return Ok(farewell(close_code::AGAIN, "the database is away")),
                    }
                }
            },
            _ = heartbeat.tick() => {
                if caller.app.bans.check(caller.client).is_err() {
                    return Ok(farewell(close_code::POLICY, "your address is banned"));
                }
                if !std::mem::take(&mut has_answered) {
                    return Ok(farewell(close_code::POLICY, "a ping was not answered"));
                }
                socket.send(Message::Ping(Default::default())).await?;
            }
        }
    }
}

async fn signed_out(device: Option<Arc<Device>>) {
    match device {
        Some(device) => Box::pin(device.signed_out()).await,
        None => std::future::pending().await,
    }
}

/// Like clients, the server ignores a message that it does not know. `device` becomes that of the
/// player who says hello.
async fn reply(
    message: &Message,
    caller: &Caller,
    watcher: &mut Subject,
    device: &mut Option<Arc<Device>>,
) -> Result<Vec<Utf8Bytes>, Refusal> {
    let Message::Text(text) = message else {
        return Ok(Vec::new());
    };
    Ok(match serde_json::from_str(text) {
        Ok(ClientMessage::Hello { tokens }) => {
            let bearer = Box::pin(caller.app.devices.identify(&tokens)).await?;
            *device = bearer.device;
            Box::pin(watcher.greet(bearer.keys)).await
        }
        Ok(ClientMessage::Ping) => vec![to_json(&ServerMessage::Pong).into()],
        Err(_) => Vec::new(),
    })
}
