//! One game in memory, and the lock under which it changes.

use std::sync::Arc;
use std::time::Instant;

use axum::body::Bytes;
use parking_lot::Mutex;
use sternhalma_table::{Refusal, Table, Task};
use tokio::sync::MutexGuard;
use tokio::task::AbortHandle;

use super::feed::Feed;
use crate::failure::unless_late;
use crate::services::Services;
use crate::store::{ServerId, Visitors};

pub struct Room {
    pub(super) services: Arc<Services>,
    /// Held from the checking of a change to its broadcast, and while the game is read again.
    pub(super) writing: tokio::sync::Mutex<Writing>,
    /// Readers take this alone, and so never wait for a commit.
    pub(super) feed: Mutex<Feed>,
    /// This server's row of `presence`, unless that is in doubt.
    pub(super) shared: tokio::sync::Mutex<Option<Visitors>>,
    pub(super) touched: Mutex<Instant>,
}

pub(super) struct Writing {
    /// The server that is to do the table's task.
    pub worker: ServerId,
    /// The task, and what is doing it, if that is this server.
    pub running: Option<(Task, AbortHandle)>,
    /// The room has every change that was stored before this.
    pub read_at: Instant,
}

/// A room that nothing else in this server can change meanwhile.
pub(super) struct Locked<'a> {
    pub room: &'a Arc<Room>,
    pub writing: MutexGuard<'a, Writing>,
}

impl Room {
    pub(super) fn new(
        services: &Arc<Services>,
        feed: Feed,
        worker: ServerId,
        read_at: Instant,
    ) -> Arc<Self> {
        Arc::new(Self {
            services: Arc::clone(services),
            writing: tokio::sync::Mutex::new(Writing {
                worker,
                running: None,
                read_at,
            }),
            feed: Mutex::new(feed),
            shared: tokio::sync::Mutex::new(Some(Visitors::default())),
            touched: Mutex::new(Instant::now()),
        })
    }

    pub fn table(&self) -> Arc<Table> {
        Arc::clone(&self.feed.lock().table)
    }

    /// The state as JSON.
    pub fn state(&self) -> Bytes {
        let state = Arc::clone(&self.feed.lock().state);
        state.json(false)
    }

    pub(super) fn touch(&self) {
        *self.touched.lock() = Instant::now();
    }

    pub(super) fn try_lock(self: &Arc<Self>) -> Option<Locked<'_>> {
        let writing = self.writing.try_lock().ok()?;
        Some(Locked {
            room: self,
            writing,
        })
    }

    pub(super) async fn lock(self: &Arc<Self>) -> Result<Locked<'_>, Refusal> {
        let writing = unless_late(self.writing.lock()).await?;
        Ok(Locked {
            room: self,
            writing,
        })
    }
}
