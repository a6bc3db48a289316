//! An open database of either kind.

use std::path::Path;

use sternhalma_table::{ErrorCode, GameId, Refusal};

use super::commit::Commit;
use super::postgres::{DatabaseUrl, IfNew, Postgres};
use super::sql::{FromRow, Statement};
use super::sqlite::{self, Sqlite};
use crate::error::Error;

pub enum Store {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

impl Store {
    pub fn open_sqlite(path: &Path) -> Result<Self, Error> {
        Sqlite::open(path).map(Self::Sqlite)
    }

    /// Beside a server that may be running, and may be of an earlier version.
    pub fn join_sqlite(path: &Path) -> Result<Self, Error> {
        sqlite::check_is_current(path)?;
        Self::open_sqlite(path)
    }

    pub async fn connect(url: &DatabaseUrl) -> Result<Self, Error> {
        Postgres::connect(url, IfNew::MakeTables)
            .await
            .map(Self::Postgres)
    }

    /// Only to a database that a server has used.
    pub async fn join_postgres(url: &DatabaseUrl) -> Result<Self, Error> {
        Postgres::connect(url, IfNew::Refuse)
            .await
            .map(Self::Postgres)
    }

    /// Whether other servers may be using it too.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    /// The rows are all of one moment, and include every commit that has returned.
    pub async fn read<T: FromRow>(&self, query: Statement) -> Result<Vec<T>, Refusal> {
        let text = query.text;
        let rows = match self {
            Self::Sqlite(sqlite) => sqlite.read(query).await?,
            Self::Postgres(postgres) => Box::pin(postgres.read(query)).await?,
        };
        let rows: Option<_> = rows.into_iter().map(T::from_row).collect();
        rows.ok_or_else(|| {
            tracing::error!(query = text, "a stored value is damaged");
            Refusal::new(ErrorCode::Damaged, "the server's database is damaged")
        })
    }

    /// Stores all of `statements` or none, and returns once they are on disk. It returns false if
    /// one that [must change](Statement::must_change) a row did not. After any error but
    /// [`ErrorCode::OutcomeUnknown`], nothing has changed.
    pub async fn try_commit(&self, statements: Vec<Statement>) -> Result<bool, Refusal> {
        let (commit, outcome) = Commit::new(statements);
        match self {
            Self::Sqlite(sqlite) => sqlite.submit(commit),
            Self::Postgres(postgres) => postgres.submit(commit),
        }
        outcome.await
    }

    /// The same for statements that cannot conflict.
    pub async fn commit(&self, statements: Vec<Statement>) -> Result<(), Refusal> {
        debug_assert!(statements.iter().all(|it| !it.must_change));
        self.try_commit(statements).await.map(drop)
    }

    /// Tells the other servers that a game has changed. They poll too, since this may be lost.
    pub fn announce(&self, game: GameId) {
        if let Self::Postgres(postgres) = self {
            postgres.notices.announce(game);
        }
    }

    /// Waits for what other servers have announced.
    pub async fn announced(&self) -> Vec<GameId> {
        match self {
            Self::Sqlite(_) => std::future::pending().await,
            Self::Postgres(postgres) => postgres.notices.announced().await,
        }
    }

    /// Finishes the commits under way, and leaves SQLite's database as one file.
    pub async fn close(&self) {
        match self {
            Self::Sqlite(sqlite) => sqlite.close().await,
            Self::Postgres(postgres) => postgres.close().await,
        }
    }
}
