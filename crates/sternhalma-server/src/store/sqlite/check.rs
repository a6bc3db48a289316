//! Searching a large database for damage while it is in use.

use std::path::Path;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::InterruptHandle;

use super::damage::Damage;
use super::schema;
use crate::error::Error;

pub struct Check {
    interrupt: InterruptHandle,
    thread: JoinHandle<()>,
}

impl Check {
    pub fn start(path: &Path, damage: Damage) -> Result<Self, Error> {
        let (db, path) = (schema::open_to_read(path)?, path.to_owned());
        let interrupt = db.get_interrupt_handle();
        let thread = thread::Builder::new().name("check".to_owned());
        let thread = thread.spawn(move || damage.search(&db, &path));
        Ok(Self {
            interrupt,
            thread: thread.map_err(Error::Thread)?,
        })
    }

    /// In a loop, because an interruption that comes before the query is lost.
    pub async fn stop(&self) {
        while !self.thread.is_finished() {
            self.interrupt.interrupt();
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    }
}
