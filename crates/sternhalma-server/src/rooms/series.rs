//! A client's command, which may reach beyond its own game: to a rematch, or to the whole series.

use std::sync::Arc;

use sternhalma_table::{Command, ErrorCode, GameId, Keys, Refusal};

use super::registry::Rooms;
use super::room::{Applied, Locked, Room};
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
            let (locked, series) = match command.spans_series() {
                true => rooms.lock_series(room, &charge).await?,
                false => (room.lock().await, Vec::new()),
            };
            let mut applied = locked.apply(series, &keys, command).await?;
            if let Some(table) = applied.rematch.take() {
                rooms.open_new(table).await;
            }
            Ok(applied)
        })
        .await
    }

    /// Locks from the oldest game to the newest, so that two who do so never wait for each other,
    /// and no rematch can be added meanwhile.
    async fn lock_series(
        &self,
        room: Arc<Room>,
        charge: &impl Fn() -> Result<(), Refusal>,
    ) -> Result<(Locked, Vec<Locked>), Refusal> {
        let mut earlier: Vec<Arc<Room>> = Vec::new();
        while let Some(room) = self
            .neighbour(earlier.last().unwrap_or(&room).table().rematch_of(), charge)
            .await?
        {
            earlier.push(room);
        }
        let mut series = Vec::new();
        for room in earlier.into_iter().rev() {
            series.push(room.lock().await);
        }
        let own = room.lock().await;
        let mut next = own.room.table().rematch();
        while let Some(room) = self.neighbour(next, charge).await? {
            let locked = room.lock().await;
            next = locked.room.table().rematch();
            series.push(locked);
        }
        Ok((own, series))
    }

    /// A series ends at a game that has been deleted or cannot be read.
    async fn neighbour(
        &self,
        id: Option<GameId>,
        charge: &impl Fn() -> Result<(), Refusal>,
    ) -> Result<Option<Arc<Room>>, Refusal> {
        let Some(id) = id else { return Ok(None) };
        charge()?;
        unless_gone(self.get(id).await)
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
