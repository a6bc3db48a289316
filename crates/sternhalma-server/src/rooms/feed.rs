//! What a room's sockets are told. Each message is serialised once, however many read it.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::ws::Utf8Bytes;
use sternhalma_table::protocol::{ServerMessage, to_json};
use sternhalma_table::{ChatEntry, Keys, Table};
use tokio::sync::broadcast;

use crate::services::Services;

/// A reader that is further behind than this starts afresh from the newest state.
const BACKLOG: usize = 16;
const STATE_PREFIX: &str = r#"{"type":"state","state":"#;

#[derive(Clone)]
pub enum News {
    Frame(Utf8Bytes),
    /// New entries up to number `last`: all of them, and those that anyone may read.
    Chat {
        last: u32,
        all: Option<Utf8Bytes>,
        public: Option<Utf8Bytes>,
    },
    /// Someone may have gained or lost a seat.
    Seating,
}

pub struct Feed {
    /// What is on disk.
    pub table: Arc<Table>,
    state_frame: Utf8Bytes,
    news: broadcast::Sender<News>,
    /// The keys that each socket has shown.
    pub sockets: HashMap<u64, Keys>,
    last_socket: u64,
    pub is_presence_due: bool,
}

pub fn frame(message: &ServerMessage) -> Utf8Bytes {
    to_json(message).into()
}

pub fn state_frame(table: &Table, services: &Services) -> Utf8Bytes {
    frame(&ServerMessage::State {
        state: Box::new(table.state(services.up_since)),
    })
}

/// Those of `entries` that a reader may see, if there are any.
pub fn chat_frame(entries: &[ChatEntry], is_member: bool) -> Option<Utf8Bytes> {
    let readable = entries
        .iter()
        .filter(|entry| is_member || !entry.is_private());
    let entries: Vec<ChatEntry> = readable.cloned().collect();
    (!entries.is_empty()).then(|| frame(&ServerMessage::Chat { entries }))
}

impl Feed {
    pub fn new(table: Arc<Table>, services: &Services) -> Self {
        Self {
            state_frame: state_frame(&table, services),
            table,
            news: broadcast::Sender::new(BACKLOG),
            sockets: HashMap::new(),
            last_socket: 0,
            is_presence_due: false,
        }
    }

    /// The state as JSON.
    pub fn state(&self) -> Bytes {
        let frame = Bytes::from(self.state_frame.clone());
        frame.slice(STATE_PREFIX.len()..frame.len() - "}".len())
    }

    pub fn add_socket(&mut self) -> u64 {
        self.last_socket += 1;
        self.sockets.insert(self.last_socket, Keys::default());
        self.last_socket
    }

    pub fn present(&self) -> Keys {
        self.table.present_among(self.sockets.values())
    }

    pub fn presence(&self, services: &Services) -> Utf8Bytes {
        let only_watches = |keys: &&Keys| self.table.holdings(keys).corners.is_empty();
        let watchers = self.sockets.values().filter(only_watches).count();
        let context = services.context(self.present());
        frame(&ServerMessage::Presence(
            self.table.presence(watchers, &context),
        ))
    }

    /// The state and who is there, and the news from then on.
    pub fn subscribe(&self, services: &Services) -> (Vec<Utf8Bytes>, broadcast::Receiver<News>) {
        (
            vec![self.state_frame.clone(), self.presence(services)],
            self.news.subscribe(),
        )
    }

    /// Returns whether anyone's seat has changed.
    pub fn publish(
        &mut self,
        table: Arc<Table>,
        state_frame: Utf8Bytes,
        entries: &[ChatEntry],
    ) -> bool {
        let before = std::mem::replace(&mut self.table, table);
        if self.table.version() != before.version() {
            self.state_frame = state_frame.clone();
            self.send(News::Frame(state_frame));
        }
        let is_reseated = !self.table.has_same_people(&before);
        if is_reseated {
            self.send(News::Seating);
        }
        if let Some(last) = entries.last() {
            let (all, public) = (chat_frame(entries, true), chat_frame(entries, false));
            self.send(News::Chat {
                last: last.n,
                all,
                public,
            });
        }
        is_reseated
    }

    pub fn send(&self, news: News) {
        // Failing means only that nobody is watching.
        let _ = self.news.send(news);
    }
}
