//! The database. All SQL lives in this module.

mod backup;
mod schema;
mod writer;

use std::path::Path;
use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension};
use tokio::sync::Mutex;

pub use self::backup::backup;
pub use self::writer::Write;
use self::writer::Writer;
use crate::Error;
use crate::clock::Timestamp;
use crate::protocol::ErrorCode;
use crate::refusal::Refusal;

/// A row of `games`.
pub struct StoredGame {
    pub id: String,
    pub version: u32,
    pub updated: Timestamp,
    pub awake: bool,
    pub setup: String,
    pub moves: String,
}

pub struct Store {
    /// `None` once closed. Reading never waits for a commit.
    reader: Arc<Mutex<Option<Connection>>>,
    writer: Writer,
}

impl Store {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let writer = schema::open_to_write(path)?;
        let reader = schema::open_to_read(path)?;
        Ok(Self {
            reader: Arc::new(Mutex::new(Some(reader))),
            writer: Writer::start(writer)?,
        })
    }

    /// Returns once all of `writes` are on disk, or none is.
    pub async fn commit(&self, writes: Vec<Write>) -> Result<(), Refusal> {
        self.writer.commit(writes).await
    }

    /// Finishes the commits under way, and leaves the database as one file.
    pub async fn close(&self) {
        self.reader.lock().await.take();
        self.writer.close().await;
    }

    pub async fn game(&self, id: &str) -> Result<Option<StoredGame>, Refusal> {
        let id = id.to_owned();
        self.read(move |db| {
            let sql = "SELECT id, version, updated, awake, setup, moves FROM games WHERE id = ?";
            let game = db.prepare_cached(sql)?.query_row([id], |row| {
                let (id, version, updated, awake, setup, moves) = row.try_into()?;
                Ok(StoredGame {
                    id,
                    version,
                    updated,
                    awake,
                    setup,
                    moves,
                })
            });
            game.optional()
        })
        .await
    }

    pub async fn chat(&self, id: &str) -> Result<Vec<String>, Refusal> {
        self.column(
            "SELECT entry FROM chat WHERE game = ? ORDER BY n",
            [id.to_owned()],
        )
        .await
    }

    pub async fn source(&self, id: &str) -> Result<Option<Vec<u8>>, Refusal> {
        Ok(self
            .column("SELECT record FROM sources WHERE game = ?", [id.to_owned()])
            .await?
            .pop())
    }

    /// The game's review, if it is of these moves.
    pub async fn review(&self, id: &str, moves: String) -> Result<Option<String>, Refusal> {
        let sql = "SELECT report FROM reviews WHERE game = ? AND moves = ?";
        Ok(self.column(sql, (id.to_owned(), moves)).await?.pop())
    }

    pub async fn awake_games(&self) -> Result<Vec<String>, Refusal> {
        self.column("SELECT id FROM games WHERE awake", ()).await
    }

    /// A page of the games last changed before `cutoff`, from those whose ids follow `after`.
    /// This has no index of its own, which every move would have to update.
    pub async fn games_before(
        &self,
        cutoff: Timestamp,
        after: &str,
    ) -> Result<Vec<String>, Refusal> {
        let sql = "SELECT id FROM games WHERE id > ? AND updated < ? ORDER BY id LIMIT 100";
        self.column(sql, (after.to_owned(), cutoff)).await
    }

    async fn column<T: rusqlite::types::FromSql + Send + 'static>(
        &self,
        sql: &'static str,
        params: impl rusqlite::Params + Send + 'static,
    ) -> Result<Vec<T>, Refusal> {
        self.read(move |db| {
            db.prepare_cached(sql)?
                .query_map(params, |row| row.get(0))?
                .collect()
        })
        .await
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let reader = Arc::clone(&self.reader).lock_owned().await;
        let read = move || query(reader.as_ref().ok_or_else(Refusal::closing)?).map_err(refusal);
        tokio::task::spawn_blocking(read).await?
    }
}

fn refusal(error: rusqlite::Error) -> Refusal {
    tracing::error!(%error, "the database failed");
    if error.sqlite_error_code() == Some(rusqlite::ErrorCode::DiskFull) {
        let message =
            "the server's disk is full, so this was not saved; try again when there is room";
        Refusal::new(ErrorCode::DiskFull, message)
    } else if schema::is_damage(&error) {
        Refusal::new(ErrorCode::Damaged, "the server's database is damaged")
    } else {
        // A quota or a limit on file size arrives as an I/O error.
        let message = format!("the server cannot use its disk, which may be full ({error})");
        Refusal::new(ErrorCode::StorageFailed, message)
    }
}
