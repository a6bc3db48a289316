//! A client's command, which may reach beyond its own game: to a rematch, or to the whole series.

use std::sync::Arc;
use std::time::Instant;

use sternhalma_table::{Command, ErrorCode, GameId, Keys, Refusal, Table};

use super::change::{Applied, Snapshot, until_stored};
use super::registry::Rooms;
use super::room::Room;
use crate::services::detached;

impl Rooms {
    /// `charge` is called for each other game that has to be opened, and can refuse.
    pub async fn apply(
        self: &Arc<Self>,
        room: Arc<Room>,
        keys: Keys,
        command: Command,
        charge: impl Fn() -> Result<(), Refusal> + Send + Sync + 'static,
    ) -> Result<Applied, Refusal> {
        let rooms = Arc::clone(self);
        detached(async move {
            let began = Instant::now();
            let mut applied = match command.spans_series() {
                true => {
                    until_stored(|| Box::pin(rooms.attempt_series(&room, &keys, &command, &charge)))
                        .await?
                }
                false => room.apply(&keys, &command).await?,
            };
            if let Some((table, duty)) = applied.rematch.take() {
                rooms.open_new(table, duty, began).await;
            }
            Ok(applied)
        })
        .await
    }

    /// The other games are not locked. If one changes meanwhile, or gains a rematch, the commit
    /// conflicts.
    async fn attempt_series(
        &self,
        room: &Arc<Room>,
        keys: &Keys,
        command: &Command,
        charge: &impl Fn() -> Result<(), Refusal>,
    ) -> Result<Option<Applied>, Refusal> {
        let table = room.table();
        let (mut others, mut series) = (Vec::new(), Vec::<Snapshot>::new());
        for step in [
            Table::rematch_of as fn(&Table) -> Option<GameId>,
            Table::rematch,
        ] {
            let mut next = step(&table);
            while let Some(id) = next {
                charge()?;
                // A series ends at a game that has been deleted or cannot be read.
                let Some(other) = unless_gone(self.get(id).await)? else {
                    break;
                };
                let snapshot = other.snapshot();
                next = step(&snapshot.table);
                series.push(snapshot);
                others.push(other);
            }
        }
        let mut locked = room.lock().await?;
        if room.table().rematch() != table.rematch() {
            return Ok(None);
        }
        let applied = locked.attempt(&series, keys, command).await?;
        drop(locked);
        let attempted = Instant::now();
        for other in others {
            self.services.store.announce(other.table().id());
            // A poll makes up for a failure.
            let _ = other.refresh(attempted).await;
        }
        Ok(applied)
    }
}

pub fn unless_gone<T>(game: Result<T, Refusal>) -> Result<Option<T>, Refusal> {
    match game {
        Err(refusal) if matches!(refusal.code(), ErrorCode::NoSuchGame | ErrorCode::Damaged) => {
            Ok(None)
        }
        game => game.map(Some),
    }
}
