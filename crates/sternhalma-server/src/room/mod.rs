//! A game in memory: its one owner, through which every change passes on its way to the disk and
//! then to the sockets.

mod feed;
mod turns;

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use parking_lot::Mutex;

use self::feed::Feed;
pub use self::feed::Watcher;
use self::turns::Turns;
use crate::clock;
use crate::lobby::Lobby;
use crate::protocol::{ChatEntry, to_json};
use crate::refusal::Refusal;
use crate::store::Write;
use crate::table::{Draft, Table};

pub struct Room {
    lobby: Arc<Lobby>,
    /// Held from the checking of a change to its broadcast, so changes come one at a time.
    door: tokio::sync::Mutex<Turns>,
    /// What is on disk. Readers take this alone, and so never wait for a commit.
    feed: Mutex<Feed>,
    touched: Mutex<Instant>,
}

/// What a change returned, and the game's state just after it, as JSON.
pub struct Changed<T> {
    pub value: T,
    pub state: Bytes,
}

impl Room {
    pub fn open(lobby: &Arc<Lobby>, table: Table, chat: Vec<ChatEntry>) -> Arc<Self> {
        let table = Arc::new(table);
        let turn = Turns::default().after(&table);
        let room = Arc::new(Self {
            lobby: Arc::clone(lobby),
            door: tokio::sync::Mutex::default(),
            feed: Mutex::new(Feed::new(Arc::clone(&table), turn.deadline(), chat)),
            touched: Mutex::new(Instant::now()),
        });
        room.door
            .try_lock()
            .expect("nobody else has the room yet")
            .begin(turn, &room, &table);
        room
    }

    pub fn table(&self) -> Arc<Table> {
        self.feed.lock().table()
    }

    /// The state as JSON.
    pub fn state(&self) -> Bytes {
        self.feed.lock().state()
    }

    pub fn touch(&self) {
        *self.touched.lock() = Instant::now();
    }

    pub fn idle_for(&self) -> Duration {
        self.touched.lock().elapsed()
    }

    /// Applies `edit` to a copy of the game, which replaces it once it is on disk. A refusal, from
    /// `edit` or from the disk, leaves no trace.
    pub async fn change<T: Send + 'static>(
        self: &Arc<Self>,
        edit: impl FnOnce(&mut Draft) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<Changed<T>, Refusal> {
        self.change_in_turn(|draft, _| edit(draft)).await
    }

    async fn change_in_turn<T: Send + 'static>(
        self: &Arc<Self>,
        edit: impl FnOnce(&mut Draft, &Turns) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<Changed<T>, Refusal> {
        let room = Arc::clone(self);
        // In a task of its own: a client that hangs up must not stop it between disk and memory.
        tokio::spawn(async move {
            let mut turns = room.door.lock().await;
            let mut draft = room.feed.lock().draft();
            let value = edit(&mut draft, &turns)?;
            room.commit(draft, &mut turns).await?;
            Ok(Changed {
                value,
                state: room.state(),
            })
        })
        .await?
    }

    async fn commit(self: &Arc<Self>, draft: Draft, turns: &mut Turns) -> Result<(), Refusal> {
        let Draft {
            mut table,
            chat,
            rematch,
            changes_state,
            ..
        } = draft;
        table.version += u32::from(changes_state);
        table.updated = clock::now();

        let mut writes = vec![Write::Update(table.to_stored())];
        writes.extend(rematch.iter().map(|table| Write::Create(table.to_stored())));
        let line = |entry: &ChatEntry| Write::Chat {
            game: table.id.clone(),
            n: entry.n,
            entry: to_json(entry),
        };
        writes.extend(chat.iter().map(line));
        self.lobby.store.commit(writes).await?;

        if let Some(table) = rematch {
            self.lobby.welcome(table).await;
        }
        if table.is_over() && !self.table().is_over() {
            tracing::info!(game = table.id, moves = table.ply(), "game over");
        }
        let table = Arc::new(table);
        let turn = turns.after(&table);
        self.publish(&table, turn.deadline(), chat);
        turns.begin(turn, self, &table);
        self.touch();
        Ok(())
    }
}
