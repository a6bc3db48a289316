//! Bringing a room up to date with the store.

use std::sync::Arc;
use std::time::Instant;

use sternhalma_table::{ChatEntry, GameId, Refusal, Table};

use super::feed::{Feed, News};
use super::room::{Locked, Room};
use crate::failure;
use crate::services::{Services, blocking};
use crate::store::{Loaded, ServerId};

/// Replaying a long game takes a while.
async fn replay(mut loaded: Loaded) -> Result<(Table, Loaded), Refusal> {
    blocking(move || {
        let table = Table::from_stored(&loaded.game, std::mem::take(&mut loaded.chat));
        let table = table.map_err(|error| failure::damaged(loaded.game.id, error))?;
        Ok((table, loaded))
    })
    .await
}

impl Room {
    /// `read_at` is a time before it was read or stored.
    pub(super) fn open(
        services: &Arc<Services>,
        table: Table,
        (revision, worker): (i64, ServerId),
        read_at: Instant,
    ) -> Arc<Self> {
        let feed = Feed::new(Arc::new(table), revision, services.member.uptime());
        let room = Self::new(services, feed, worker, read_at);
        room.try_lock().expect("nobody else has it yet").schedule();
        room
    }

    pub(super) async fn load(services: &Arc<Services>, id: GameId) -> Result<Arc<Self>, Refusal> {
        let read_at = Instant::now();
        let loaded = services.store.game(id, None, services.member.id).await?;
        let (table, loaded) = replay(loaded.ok_or_else(Refusal::no_such_game)?).await?;
        let room = Self::open(services, table, (loaded.revision, loaded.worker), read_at);
        room.feed.lock().elsewhere = loaded.elsewhere;
        Ok(room)
    }

    /// Takes in every change that was stored before `time`. Those who ask together share a read.
    pub(super) async fn refresh(self: &Arc<Self>, time: Instant) -> Result<(), Refusal> {
        let mut locked = self.lock().await?;
        if locked.writing.read_at <= time {
            Box::pin(locked.reload()).await?;
        }
        locked.follow_uptime();
        Ok(())
    }
}

impl Locked<'_> {
    /// Reads only the new moves and chat, unless a move has been taken back.
    pub async fn reload(&mut self) -> Result<(), Refusal> {
        let read_at = Instant::now();
        let (known, revision) = {
            let feed = self.room.feed.lock();
            (Arc::clone(&feed.table), feed.revision)
        };
        let mut loaded = self.read(Some(&known)).await?;
        let mut table = None;
        if !(loaded.rewritten..=loaded.revision).contains(&revision) {
            let (whole, again) = replay(self.read(None).await?).await?;
            (table, loaded) = (Some(whole), again);
        } else if loaded.revision != revision {
            let continued = known.continued(&loaded.game, std::mem::take(&mut loaded.chat));
            table = Some(continued.map_err(|error| failure::damaged(known.id(), error))?);
        }

        (self.writing.worker, self.writing.read_at) = (loaded.worker, read_at);
        let mut feed = self.room.feed.lock();
        feed.is_gone = false;
        if feed.elsewhere != loaded.elsewhere {
            feed.elsewhere = loaded.elsewhere;
            self.room.announce_presence(&mut feed);
        }
        drop(feed);
        match table {
            Some(table) => {
                let last = known.chat().last().map_or(0, |entry| entry.n);
                let entries = table.chat().iter().filter(|entry| entry.n > last);
                let entries = Vec::from_iter(entries.cloned());
                self.publish(table, loaded.revision, &entries);
            }
            None => self.schedule(),
        }
        Ok(())
    }

    async fn read(&mut self, known: Option<&Table>) -> Result<Loaded, Refusal> {
        let (Services { store, member, .. }, id) = (&*self.room.services, self.room.table().id());
        let loaded = store.game(id, known, member.id).await?;
        loaded.ok_or_else(|| {
            self.writing.worker = ServerId::NONE;
            self.schedule();
            let mut feed = self.room.feed.lock();
            feed.is_gone = true;
            feed.send(News::End);
            Refusal::no_such_game()
        })
    }

    pub fn publish(&mut self, table: Table, revision: i64, entries: &[ChatEntry]) {
        let mut feed = self.room.feed.lock();
        if feed.publish(Arc::new(table), revision, entries) {
            self.room.announce_presence(&mut feed);
        }
        drop(feed);
        self.schedule();
    }

    /// If the site has been down since the state was made, its deadline has moved.
    pub fn follow_uptime(&mut self) {
        let uptime = self.room.services.member.uptime();
        let mut feed = self.room.feed.lock();
        if feed.state.uptime != uptime {
            feed.show(uptime);
            self.room.announce_presence(&mut feed);
            drop(feed);
            self.schedule();
        }
    }
}
