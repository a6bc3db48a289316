//! Which games are in memory: bringing them there, and letting them go.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sternhalma_table::{GameId, Refusal, Table};
use tokio::sync::OnceCell;

use super::room::Room;
use super::tasks::duty_of;
use crate::failure::unless_late;
use crate::services::{Services, detached};
use crate::store::{Duty, Statement, writes};

/// Everyone who wants a game waits on the same slot, so it is loaded once and has one room.
type Slot = Arc<OnceCell<Arc<Room>>>;

pub struct Rooms {
    pub(super) services: Arc<Services>,
    slots: Mutex<HashMap<GameId, Slot>>,
    /// Games with a task that could not be read, which are not tried again.
    pub(super) damaged: Mutex<Vec<GameId>>,
}

impl Rooms {
    pub fn new(services: Arc<Services>) -> Self {
        Self {
            services,
            slots: Mutex::default(),
            damaged: Mutex::default(),
        }
    }

    /// Stores a new game, and whatever comes `with` it. It returns false if that conflicts.
    pub async fn create(
        self: &Arc<Self>,
        table: Table,
        with: Vec<Statement>,
    ) -> Result<bool, Refusal> {
        let rooms = Arc::clone(self);
        detached(async move {
            let (duty, began) = (duty_of(&table, &rooms.services), Instant::now());
            let mut statements = writes::create(&table, duty);
            statements.extend(with);
            let is_stored = rooms.services.store.try_commit(statements).await?;
            if is_stored {
                rooms.open_new(table, duty, began).await;
            }
            Ok(is_stored)
        })
        .await
    }

    /// Opens the room of a game that has been stored since `began`, so that its computers start.
    pub(super) async fn open_new(&self, table: Table, duty: Duty, began: Instant) {
        tracing::info!(
            game = table.id().digest(),
            seats = table.seats().len(),
            "game created"
        );
        let (slot, stored) = (self.slot(table.id()), (writes::FIRST_REVISION, duty.worker));
        slot.get_or_init(async || Room::open(&self.services, table, stored, began))
            .await;
    }

    /// The room has every change that any server has acknowledged.
    pub async fn get(&self, id: GameId) -> Result<Arc<Room>, Refusal> {
        let asked = Instant::now();
        let room = self.get_as_is(id).await?;
        if self.services.store.is_shared() {
            room.refresh(asked).await?;
        }
        Ok(room)
    }

    /// Saves a read before a move, which is checked as it is stored.
    pub async fn get_as_is(&self, id: GameId) -> Result<Arc<Room>, Refusal> {
        let slot = self.slot(id);
        let room = slot.get_or_try_init(|| Box::pin(Room::load(&self.services, id)));
        let room = Arc::clone(unless_late(room).await??);
        if room.feed.lock().is_gone {
            Box::pin(room.lock().await?.reload()).await?;
        }
        room.touch();
        Ok(room)
    }

    /// Deletes a game, and closes its sockets.
    pub async fn delete(&self, room: &Arc<Room>) -> Result<(), Refusal> {
        let (store, id) = (&self.services.store, room.table().id());
        store.delete_game(id).await?;
        store.announce(id);
        // It finds the game gone. A poll makes up for a failure.
        let _ = room.refresh(Instant::now()).await;
        Ok(())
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

    pub(super) fn if_open(&self, id: GameId) -> Option<Arc<Room>> {
        self.slots.lock().get(&id)?.get().cloned()
    }

    pub(super) fn open_games(&self) -> Vec<GameId> {
        self.slots.lock().keys().copied().collect()
    }

    /// Lets go of the rooms that nobody has used for `idle`.
    pub fn sweep(&self, idle: Duration) {
        // A request, a socket, a commit and a task each hold the room, and can take hold only
        // through this map, so one that is dropped here has no other owner.
        let in_use =
            |room: &Arc<Room>| Arc::strong_count(room) > 1 || room.touched.lock().elapsed() < idle;
        self.slots
            .lock()
            .retain(|_, slot| Arc::strong_count(slot) > 1 || slot.get().is_some_and(in_use));
    }
}
