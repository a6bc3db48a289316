//! An open database, and what is read from it.

use std::path::Path;
use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension};
use sternhalma_table::{ChatEntry, GameId, Refusal, StoredGame, Timestamp};
use tokio::sync::Mutex;

use super::schema;
use super::write::Write;
use super::writer::Writer;
use crate::error::Error;
use crate::failure;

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

    pub async fn game(&self, id: GameId) -> Result<Option<StoredGame>, Refusal> {
        self.read(move |db| {
            let sql = "SELECT version, updated, awake, setup, moves FROM games WHERE id = ?";
            let game = db.prepare_cached(sql)?.query_row([id.as_str()], |row| {
                let (version, updated, awake, setup, moves) = row.try_into()?;
                let updated = Timestamp::from_millis(updated);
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

    pub async fn chat(&self, id: GameId) -> Result<Vec<ChatEntry>, Refusal> {
        let rows = self
            .texts(
                "SELECT entry FROM chat WHERE game = ? ORDER BY n",
                [id.to_string()],
            )
            .await?;
        let entries = rows.iter().map(|entry| serde_json::from_str(entry));
        entries
            .collect::<Result<_, _>>()
            .map_err(|error| failure::damaged(id, error))
    }

    /// The text of the record that the game was opened from.
    pub async fn source(&self, id: GameId) -> Result<Option<String>, Refusal> {
        Ok(self
            .texts(
                "SELECT record FROM sources WHERE game = ?",
                [id.to_string()],
            )
            .await?
            .pop())
    }

    /// The game's review, if it is of these moves.
    pub async fn review(&self, id: GameId, moves: String) -> Result<Option<String>, Refusal> {
        let sql = "SELECT report FROM reviews WHERE game = ? AND moves = ?";
        Ok(self.texts(sql, (id.to_string(), moves)).await?.pop())
    }

    pub async fn awake_games(&self) -> Result<Vec<GameId>, Refusal> {
        self.texts("SELECT id FROM games WHERE awake", ())
            .await
            .map(ids)
    }

    /// A page of the games last changed before `cutoff`, from those whose ids follow `after`.
    /// This has no index of its own, which every move would have to update.
    pub async fn games_before(
        &self,
        cutoff: Timestamp,
        after: Option<GameId>,
    ) -> Result<Vec<GameId>, Refusal> {
        let sql = "SELECT id FROM games WHERE id > ? AND updated < ? ORDER BY id LIMIT 100";
        let after = after.map(String::from).unwrap_or_default();
        self.texts(sql, (after, cutoff.millis())).await.map(ids)
    }

    async fn texts(
        &self,
        sql: &'static str,
        params: impl rusqlite::Params + Send + 'static,
    ) -> Result<Vec<String>, Refusal> {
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
        let read =
            move || query(reader.as_ref().ok_or_else(failure::closing)?).map_err(schema::refusal);
        tokio::task::spawn_blocking(read)
            .await
            .map_err(failure::task_failed)?
    }
}

fn ids(texts: Vec<String>) -> Vec<GameId> {
    texts.iter().filter_map(|text| text.parse().ok()).collect()
}
