//! What a room's sockets are told. Each message is serialised once, however many read it.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use sternhalma_table::protocol::{ServerMessage, to_json};
use sternhalma_table::{ChatEntry, Keys, Table, Uptime};
use tokio::sync::broadcast;

use super::frames::StateFrames;
use crate::services::Services;
use crate::store::Visitors;

/// A reader that is further behind than this starts afresh from the newest state.
const BACKLOG: usize = 16;

#[derive(Clone)]
pub enum News {
    State(Arc<StateFrames>),
    Presence(Utf8Bytes),
    /// New entries up to number `last`: all of them, and those that anyone may read.
    Chat {
        last: u32,
        all: Option<Utf8Bytes>,
        public: Option<Utf8Bytes>,
    },
    /// Someone may have gained or lost a seat.
    Seating,
    /// The game has been deleted, or put back to an earlier time.
    End,
}

pub struct Feed {
    /// What is on disk.
    pub table: Arc<Table>,
    pub revision: i64,
    /// The game has been deleted.
    pub is_gone: bool,
    pub state: Arc<StateFrames>,
    /// Those who are connected through other servers.
    pub elsewhere: Visitors,
    news: broadcast::Sender<News>,
    /// The keys that each socket has shown.
    pub sockets: HashMap<u64, Keys>,
    last_socket: u64,
    pub is_presence_due: bool,
}

pub fn frame(message: &ServerMessage) -> Utf8Bytes {
    to_json(message).into()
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
    pub fn new(table: Arc<Table>, revision: i64, uptime: Uptime) -> Self {
        Self {
            state: StateFrames::new(Arc::clone(&table), uptime),
            table,
            revision,
            is_gone: false,
            elsewhere: Visitors::default(),
            news: broadcast::Sender::new(BACKLOG),
            sockets: HashMap::new(),
            last_socket: 0,
            is_presence_due: false,
        }
    }

    pub fn add_socket(&mut self) -> u64 {
        self.last_socket += 1;
        self.sockets.insert(self.last_socket, Keys::default());
        self.last_socket
    }

    /// Those who are connected through this server.
    pub fn here(&self) -> Visitors {
        let only_watches = |keys: &&Keys| self.table.holdings(keys).corners.is_empty();
        Visitors {
            keys: self
                .table
                .present_among(self.sockets.values())
                .iter()
                .collect(),
            watchers: self.sockets.values().filter(only_watches).count(),
        }
    }

    pub fn present(&self) -> Keys {
        let here = self.table.present_among(self.sockets.values());
        here.iter()
            .chain(self.elsewhere.keys.iter().copied())
            .collect()
    }

    pub fn presence(&self, services: &Services) -> Utf8Bytes {
        let watchers = self.here().watchers + self.elsewhere.watchers;
        let context = services.context(self.present());
        frame(&ServerMessage::Presence(
            self.table.presence(watchers, &context),
        ))
    }

    /// The state and who is there, and the news from then on.
    pub fn subscribe(
        &self,
        services: &Services,
        is_brief: bool,
    ) -> (Vec<Utf8Bytes>, broadcast::Receiver<News>) {
        let news = self.news.subscribe();
        if self.is_gone {
            self.send(News::End);
        }
        (
            vec![self.state.frame(is_brief), self.presence(services)],
            news,
        )
    }

    /// Sends the state as it is now.
    pub fn show(&mut self, uptime: Uptime) {
        self.state = StateFrames::new(Arc::clone(&self.table), uptime);
        self.send(News::State(Arc::clone(&self.state)));
    }

    /// Returns whether anyone's seat has changed.
    pub fn publish(&mut self, table: Arc<Table>, revision: i64, entries: &[ChatEntry]) -> bool {
        let before = std::mem::replace(&mut self.table, table);
        if revision < std::mem::replace(&mut self.revision, revision) {
            // A client takes an older state only as the first on a socket.
            self.send(News::End);
            self.show(self.state.uptime);
        } else if self.table.version() != before.version() {
            self.show(self.state.uptime);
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
