//! Which games are in memory: bringing them there, and letting them go.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use sternhalma_table::{ChatEntry, GameId, Refusal, Table};
use tokio::sync::OnceCell;

use super::room::Room;
use crate::failure;
use crate::services::{Services, blocking, detached, now};
use crate::store::Write;

/// Everyone who wants a game waits on the same slot, so it is loaded once and has one owner.
type Slot = Arc<OnceCell<Arc<Room>>>;

pub struct Rooms {
    services: Arc<Services>,
    slots: Mutex<HashMap<GameId, Slot>>,
}

impl Rooms {
    pub fn new(services: Arc<Services>) -> Self {
        Self {
            services,
            slots: Mutex::default(),
        }
    }

    /// Stores a new game. `source` is the text of the record that it was opened from.
    pub async fn create(
        self: &Arc<Self>,
        table: Table,
        source: Option<String>,
    ) -> Result<(), Refusal> {
        let mut writes = vec![Write::Create(table.to_stored())];
        writes.extend(source.map(|record| Write::Source {
            game: table.id(),
            record,
        }));
        let rooms = Arc::clone(self);
        detached(async move {
            rooms.services.store.commit(writes).await?;
            rooms.open_new(table).await;
            Ok(())
        })
        .await
    }

    /// Opens the room of a game that has just been stored, so that its computers start.
    pub(super) async fn open_new(&self, table: Table) {
        tracing::info!(
            game = table.id().digest(),
            seats = table.seats().len(),
            "game created"
        );
        let slot = self.slot(table.id());
        slot.get_or_init(async || Room::open(&self.services, table))
            .await;
    }

    pub async fn get(&self, id: GameId) -> Result<Arc<Room>, Refusal> {
        let slot = self.slot(id);
        let room = slot.get_or_try_init(async || {
            let chat = self.services.store.chat(id).await?;
            Ok::<_, Refusal>(Room::open(&self.services, self.load(id, chat).await?))
        });
        let room = room.await?;
        room.touch();
        Ok(Arc::clone(room))
    }

    /// A look at a game, perhaps without its chat, that does not bring it into memory.
    pub async fn peek(&self, id: GameId) -> Result<Arc<Table>, Refusal> {
        let open = self
            .slots
            .lock()
            .get(&id)
            .and_then(|slot| Some(slot.get()?.table()));
        match open {
            Some(table) => Ok(table),
            None => self.load(id, Vec::new()).await.map(Arc::new),
        }
    }

    async fn load(&self, id: GameId, chat: Vec<ChatEntry>) -> Result<Table, Refusal> {
        let stored = self
            .services
            .store
            .game(id)
            .await?
            .ok_or_else(Refusal::no_such_game)?;
        blocking(move || {
            Table::from_stored(&stored, chat).map_err(|error| failure::damaged(id, error))
        })
        .await
    }

    fn slot(&self, id: GameId) -> Slot {
        Arc::clone(self.slots.lock().entry(id).or_default())
    }

    pub fn count(&self) -> usize {
        self.slots.lock().len()
    }

    pub fn is_open(&self, id: GameId) -> bool {
        self.slots.lock().contains_key(&id)
    }

    /// Restarts the computers and clocks that were running when the server stopped.
    pub async fn resume(&self) {
        for id in self.services.store.awake_games().await.unwrap_or_default() {
            // A game that cannot be read is logged where that is found.
            let _ = self.get(id).await;
        }
    }

    /// Lets go of the rooms that nobody has used for `idle`.
    pub fn sweep(&self, idle: Duration) {
        // A request, a socket, a commit and a task each hold the room, and can take hold only
        // through this map, so one that is dropped here has no other owner.
        let in_use = |room: &Arc<Room>| Arc::strong_count(room) > 1 || room.idle_for() < idle;
        self.slots
            .lock()
            .retain(|_, slot| Arc::strong_count(slot) > 1 || slot.get().is_some_and(in_use));
    }

    /// Deletes the games in which nothing has happened for `period`.
    pub async fn expire(&self, period: Duration) -> Result<(), Refusal> {
        let (store, cutoff) = (&self.services.store, now() - period);
        let mut games = store.games_before(cutoff, None).await?;
        while let Some(&last) = games.last() {
            games.retain(|&id| !self.is_open(id));
            store
                .commit(
                    games
                        .iter()
                        .map(|&game| Write::Expire { game, cutoff })
                        .collect(),
                )
                .await?;
            tracing::info!(count = games.len(), "old games deleted");
            games = store.games_before(cutoff, Some(last)).await?;
        }
        Ok(())
    }
}
