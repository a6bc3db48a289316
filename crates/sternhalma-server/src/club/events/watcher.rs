//! Watching an event. A server reads it twice a second for all its sockets together, which also finds
//! what other servers have done, and costs a move nothing.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use parking_lot::Mutex;
use sternhalma_table::protocol::to_json;
use sternhalma_table::{ErrorCode, GameId, Keys};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::event::Event;
use super::protocol::{EventHoldings, EventMessage};
use super::registry::{Current, Events};
use super::view::board;

const INTERVAL: Duration = Duration::from_millis(500);
/// Changes that come faster than this are sent together.
const REST: Duration = Duration::from_millis(50);

/// What every socket is told. Each message is serialised once.
#[derive(Clone)]
struct Picture {
    event: Arc<Event>,
    state: Utf8Bytes,
    boards: Utf8Bytes,
}

fn frame(message: &EventMessage) -> Utf8Bytes {
    to_json(message).into()
}

impl Picture {
    fn of(current: &Current, last: Option<&Self>) -> Self {
        let boards = (current.rooms.iter()).map(|room| board(&room.table(), &room.present()));
        let boards = frame(&EventMessage::Boards {
            boards: boards.collect(),
        });
        match last.filter(|last| *last.event == current.event) {
            Some(last) => Self {
                boards,
                ..last.clone()
            },
            None => Self {
                event: Arc::new(current.event.clone()),
                state: frame(&EventMessage::Event {
                    event: Box::new(current.event.state()),
                }),
                boards,
            },
        }
    }
}

/// The events that are watched through this server.
pub struct Audiences {
    events: Arc<Events>,
    pictures: Mutex<HashMap<GameId, watch::Sender<Picture>>>,
}

impl Audiences {
    pub fn new(events: Arc<Events>) -> Self {
        Self {
            events,
            pictures: Mutex::default(),
        }
    }

    pub fn enter(self: &Arc<Self>, current: Current, wants_boards: bool) -> EventWatcher {
        let id = current.event.id;
        let mut pictures = self.pictures.lock();
        let sender = pictures.entry(id).or_insert_with(|| {
            let sender = watch::Sender::new(Picture::of(&current, None));
            tokio::spawn(Arc::clone(self).follow(current, sender.clone()));
            sender
        });
        let mut news = sender.subscribe();
        news.mark_changed();
        EventWatcher {
            news,
            wants_boards,
            keys: None,
            sent: Default::default(),
            told: None,
        }
    }

    /// Until nobody is watching, or the event is gone.
    async fn follow(self: Arc<Self>, current: Current, sender: watch::Sender<Picture>) {
        let (id, mut known) = (current.event.id, Some(current));
        loop {
            let changed = pin!(self.events.changed(id).notified());
            let renewed = self.events.renew(id, known.take()).await;
            let is_gone = matches!(&renewed, Err(it) if it.code() == ErrorCode::NoSuchEvent);
            if let Ok(current) = renewed {
                sender.send_if_modified(|last| {
                    let next = Picture::of(&current, Some(last));
                    let is_new =
                        !Arc::ptr_eq(&next.event, &last.event) || next.boards != last.boards;
                    *last = next;
                    is_new
                });
                known = Some(current);
            }
            sleep(REST).await;
            let _ = timeout(INTERVAL - REST, changed).await;
            let mut pictures = self.pictures.lock();
            if is_gone || sender.is_closed() || self.events.services.is_closing() {
                pictures.remove(&id);
                return;
            }
        }
    }
}

/// One socket's view of an event. If it falls behind, it skips to the newest.
pub struct EventWatcher {
    news: watch::Receiver<Picture>,
    wants_boards: bool,
    /// `None` until it says hello.
    keys: Option<Keys>,
    /// The last state, and the last boards.
    sent: [Utf8Bytes; 2],
    told: Option<EventHoldings>,
}

impl EventWatcher {
    /// The next frames to send, unless the event is gone. Cancelling the wait loses none.
    pub async fn next(&mut self) -> Option<Vec<Utf8Bytes>> {
        self.news.changed().await.ok()?;
        let picture = self.news.borrow_and_update().clone();
        let mut frames = Vec::new();
        let boards = self.wants_boards.then_some(picture.boards);
        for (sent, frame) in self.sent.iter_mut().zip([Some(picture.state), boards]) {
            if let Some(frame) = frame.filter(|frame| frame != sent) {
                *sent = frame.clone();
                frames.push(frame);
            }
        }
        let holdings = self.keys.as_ref().map(|keys| picture.event.holdings(keys));
        if holdings != self.told {
            self.told = holdings.clone();
            frames.extend(holdings.map(|it| frame(&EventMessage::Entry(it))));
        }
        Some(frames)
    }

    /// The answer is among the next frames.
    pub fn greet(&mut self, keys: Keys) {
        (self.keys, self.told) = (Some(keys), None);
        self.news.mark_changed();
    }
}
