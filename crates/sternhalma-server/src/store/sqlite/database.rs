//! An open SQLite database: one connection that reads, and one that writes.

use std::path::Path;
use std::sync::Arc;

use rusqlite::Connection;
use sternhalma_table::Refusal;
use tokio::sync::Mutex;

use super::writer::Writer;
use super::{adapter, schema};
use crate::error::Error;
use crate::failure;
use crate::store::commit::Commit;
use crate::store::sql::{Row, Statement};

pub struct Sqlite {
    /// `None` once closed. Reading never waits for a commit.
    reader: Arc<Mutex<Option<Connection>>>,
    writer: Writer,
}

impl Sqlite {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let writer = schema::open_to_write(path)?;
        let reader = schema::open_to_read(path)?;
        Ok(Self {
            reader: Arc::new(Mutex::new(Some(reader))),
            writer: Writer::start(writer)?,
        })
    }

    pub async fn read(&self, query: Statement) -> Result<Vec<Row>, Refusal> {
        let reader = Arc::clone(&self.reader).lock_owned().await;
        let read = move || {
            let db = reader.as_ref().ok_or_else(failure::closing)?;
            adapter::read(db, &query).map_err(schema::refusal)
        };
        tokio::task::spawn_blocking(read)
            .await
            .map_err(failure::task_failed)?
    }

    pub fn submit(&self, commit: Commit) {
        self.writer.submit(commit);
    }

    pub async fn close(&self) {
        self.reader.lock().await.take();
        self.writer.close().await;
    }
}
