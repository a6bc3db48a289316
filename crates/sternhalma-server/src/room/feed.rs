//! What a room's sockets are told. Each message is serialised once, however many read it.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::Utf8Bytes;
use tokio::sync::broadcast::{self, error::RecvError};

use super::Room;
use crate::clock::{self, Timestamp};
use crate::limits;
use crate::protocol::{ChatEntry, Holdings, ServerMessage, to_json};
use crate::secret::Keys;
use crate::table::{Draft, Table};

/// A reader that is further behind than this starts afresh from the newest state.
const BACKLOG: usize = 16;
/// A crowd's comings and goings are announced together, or the messages would grow as its square.
const PRESENCE_DELAY: Duration = Duration::from_millis(100);
const STATE_PREFIX: &str = r#"{"type":"state","state":"#;

#[derive(Clone)]
pub enum News {
    Frame(Utf8Bytes),
    /// Someone may have gained or lost a seat.
    Seating,
}

pub struct Feed {
    table: Arc<Table>,
    state_frame: Utf8Bytes,
    chat: VecDeque<ChatEntry>,
    news: broadcast::Sender<News>,
    sockets: usize,
    last_socket: u64,
    /// The keys of the sockets that have said hello.
    greeted: HashMap<u64, Keys>,
    is_presence_due: bool,
}

fn frame(message: &ServerMessage) -> Utf8Bytes {
    to_json(message).into()
}

fn state_frame(table: &Table, deadline: Option<Timestamp>) -> Utf8Bytes {
    frame(&ServerMessage::State {
        state: Box::new(table.state(deadline)),
    })
}

impl Feed {
    pub fn new(table: Arc<Table>, deadline: Option<Timestamp>, chat: Vec<ChatEntry>) -> Self {
        Self {
            state_frame: state_frame(&table, deadline),
            table,
            chat: chat.into(),
            news: broadcast::Sender::new(BACKLOG),
            sockets: 0,
            last_socket: 0,
            greeted: HashMap::new(),
            is_presence_due: false,
        }
    }

    pub fn table(&self) -> Arc<Table> {
        Arc::clone(&self.table)
    }

    pub fn state(&self) -> Bytes {
        let frame = Bytes::from(self.state_frame.clone());
        frame.slice(STATE_PREFIX.len()..frame.len() - "}".len())
    }

    pub fn is_watched(&self) -> bool {
        self.sockets > 0
    }

    pub fn draft(&self) -> Draft {
        let connected = self
            .table
            .seats
            .iter()
            .filter(|seat| self.greeted.values().any(|keys| seat.opens_to(keys)));
        let last_entry = self.chat.back().map_or(0, |entry| entry.n);
        Draft::new(
            Table::clone(&self.table),
            connected.map(|seat| seat.corner).collect(),
            last_entry,
        )
    }

    fn presence(&self) -> Utf8Bytes {
        let (mut corners, mut watchers) = (Vec::new(), self.sockets);
        for keys in self.greeted.values() {
            let held = self.table.holdings(keys).corners;
            watchers -= usize::from(!held.is_empty());
            corners.extend(held);
        }
        corners.sort_unstable();
        corners.dedup();
        frame(&ServerMessage::Presence {
            corners,
            watchers,
            now: clock::now(),
        })
    }

    /// Everything that a socket needs to be up to date, and the news from then on.
    fn subscribe(&self) -> (Vec<Utf8Bytes>, broadcast::Receiver<News>) {
        let mut frames = vec![self.state_frame.clone(), self.presence()];
        if !self.chat.is_empty() {
            frames.push(frame(&ServerMessage::Chat {
                entries: self.chat.iter().cloned().collect(),
            }));
        }
        (frames, self.news.subscribe())
    }

    fn send(&self, news: News) {
        // Failing means only that nobody is watching.
        let _ = self.news.send(news);
    }
}

impl Room {
    pub(super) fn publish(
        self: &Arc<Self>,
        table: &Arc<Table>,
        deadline: Option<Timestamp>,
        chat: Vec<ChatEntry>,
    ) {
        let state_frame = state_frame(table, deadline);
        let mut feed = self.feed.lock();
        let before = std::mem::replace(&mut feed.table, Arc::clone(table));
        if table.version != before.version {
            feed.state_frame = state_frame.clone();
            feed.send(News::Frame(state_frame));
        }
        if table.seats != before.seats {
            feed.send(News::Seating);
            self.announce_presence(&mut feed);
        }
        if !chat.is_empty() {
            feed.chat.extend(chat.iter().cloned());
            let surplus = feed.chat.len().saturating_sub(limits::CHAT_ENTRIES);
            feed.chat.drain(..surplus);
            feed.send(News::Frame(frame(&ServerMessage::Chat { entries: chat })));
        }
    }

    fn announce_presence(self: &Arc<Self>, feed: &mut Feed) {
        if feed.sockets == 0 || std::mem::replace(&mut feed.is_presence_due, true) {
            return;
        }
        let room = Arc::clone(self);
        tokio::spawn(async move {
            tokio::time::sleep(PRESENCE_DELAY).await;
            let mut feed = room.feed.lock();
            feed.is_presence_due = false;
            feed.send(News::Frame(feed.presence()));
        });
    }

    /// A place in the room for a socket, and the frames that bring it up to date.
    pub fn watch(self: &Arc<Self>) -> (Watcher, Vec<Utf8Bytes>) {
        let mut feed = self.feed.lock();
        self.announce_presence(&mut feed);
        feed.sockets += 1;
        feed.last_socket += 1;
        let (frames, news) = feed.subscribe();
        (
            Watcher {
                room: Arc::clone(self),
                socket: feed.last_socket,
                news,
                told: None,
            },
            frames,
        )
    }
}

pub struct Watcher {
    room: Arc<Room>,
    socket: u64,
    news: broadcast::Receiver<News>,
    told: Option<Holdings>,
}

impl Watcher {
    /// The next frames to send. Cancelling the wait loses none.
    pub async fn next(&mut self) -> Vec<Utf8Bytes> {
        match self.news.recv().await {
            Ok(News::Frame(frame)) => vec![frame],
            Ok(News::Seating) => Vec::from_iter(self.holdings_if_changed()),
            Err(RecvError::Lagged(_) | RecvError::Closed) => {
                let mut frames;
                (frames, self.news) = self.room.feed.lock().subscribe();
                frames.extend(self.holdings_if_changed());
                frames
            }
        }
    }

    /// Counts this socket as present for the seats that `keys` hold, and returns the reply.
    pub fn greet(&mut self, keys: Keys) -> Option<Utf8Bytes> {
        let mut feed = self.room.feed.lock();
        feed.greeted.insert(self.socket, keys);
        self.room.announce_presence(&mut feed);
        drop(feed);
        self.told = None;
        self.holdings_if_changed()
    }

    fn holdings_if_changed(&mut self) -> Option<Utf8Bytes> {
        let feed = self.room.feed.lock();
        let holdings = feed.table.holdings(feed.greeted.get(&self.socket)?);
        let is_news = self.told.replace(holdings.clone()).as_ref() != Some(&holdings);
        is_news.then(|| frame(&ServerMessage::You(holdings)))
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let mut feed = self.room.feed.lock();
        feed.sockets -= 1;
        feed.greeted.remove(&self.socket);
        self.room.announce_presence(&mut feed);
        self.room.touch();
    }
}
