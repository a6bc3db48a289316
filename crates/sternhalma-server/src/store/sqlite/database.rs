//! An open SQLite database: one connection that reads, and one that writes.

use std::path::Path;
use std::sync::Arc;

use rusqlite::Connection;
use sternhalma_table::Refusal;
use tokio::sync::Mutex;

use super::check::Check;
use super::damage::{self, Damage};
use super::disk::Disk;
use super::writer::Writer;
use super::{adapter, errors, schema};
use crate::error::Error;
use crate::failure;
use crate::store::commit::Commit;
use crate::store::sql::{Row, Statement};

/// In bytes. A larger file would keep the first moves waiting.
const CHECKED_BEFORE_WRITING: u64 = 10_000_000;

pub struct Sqlite {
    /// `None` once closed. Reading never waits for a commit.
    reader: Arc<Mutex<Option<Connection>>>,
    writer: Writer,
    damage: Damage,
    check: Option<Check>,
}

impl Sqlite {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let writer = schema::open_to_write(path)?;
        let reader = schema::open_to_read(path)?;
        let damage = Damage::default();
        let is_large = damage::size_of(path) > CHECKED_BEFORE_WRITING;
        let check = is_large
            .then(|| Check::start(path, damage.clone()))
            .transpose()?;
        let (path, found) = (path.to_owned(), damage.clone());
        let open = move || {
            if !is_large {
                found.search(&writer, &path);
            }
            Disk::new(writer, &path, found)
        };
        Ok(Self {
            reader: Arc::new(Mutex::new(Some(reader))),
            writer: Writer::start(open)?,
            damage,
            check,
        })
    }

    pub async fn read(&self, query: Statement) -> Result<Vec<Row>, Refusal> {
        let reader = Arc::clone(&self.reader).lock_owned().await;
        let damage = self.damage.clone();
        let read = move || {
            let db = reader.as_ref().ok_or_else(failure::closing)?;
            let rows = adapter::read(db, &query);
            rows.inspect_err(|error| damage.note(error))
                .map_err(errors::refusal)
        };
        tokio::task::spawn_blocking(read)
            .await
            .map_err(failure::task_failed)?
    }

    pub fn submit(&self, commit: Commit) {
        self.writer.submit(commit);
    }

    pub async fn close(&self) {
        if let Some(check) = &self.check {
            check.stop().await;
        }
        self.reader.lock().await.take();
        self.writer.close().await;
    }
}
