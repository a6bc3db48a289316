//! What a trial runs on.

use std::fmt;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::Result;
use crate::server::Server;

#[derive(Clone)]
pub enum Target {
    Sqlite,
    /// Another build of `sternhalma`, to compare with.
    Program(PathBuf),
    /// So many processes, on the database that `STERNHALMA_TEST_DATABASE` names.
    Postgres(usize),
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite => write!(f, "SQLite"),
            Self::Program(path) => write!(f, "{}", path.display()),
            Self::Postgres(1) => write!(f, "one process on PostgreSQL"),
            Self::Postgres(processes) => write!(f, "{processes} processes on PostgreSQL"),
        }
    }
}

/// An empty folder or schema, and the way to serve it.
pub struct Site {
    target: Target,
    data: TempDir,
    schema: String,
}

fn database() -> Result<String> {
    let url = std::env::var("STERNHALMA_TEST_DATABASE");
    Ok(url.map_err(|_| "--postgres needs STERNHALMA_TEST_DATABASE, which .ci/postgres sets")?)
}

impl Site {
    pub async fn new(target: &Target) -> Result<Self> {
        let site = Self {
            target: target.clone(),
            data: tempfile::tempdir()?,
            schema: format!("load_{}", rand::random::<u64>()),
        };
        site.execute(&format!("CREATE SCHEMA {}", site.schema))
            .await?;
        Ok(site)
    }

    pub fn start(&self) -> Result<Vec<Server>> {
        match &self.target {
            Target::Sqlite => Ok(vec![Server::start(self.data.path())?]),
            Target::Program(path) => Ok(vec![Server::start_program(path, self.data.path())?]),
            &Target::Postgres(processes) => {
                let url = database()?;
                let joint = if url.contains('?') { '&' } else { '?' };
                let url = format!("{url}{joint}options=-c%20search_path%3D{}", self.schema);
                (0..processes)
                    .map(|_| Server::start_on_postgres(&url))
                    .collect()
            }
        }
    }

    /// Runs `script` as fast as the store can, while no server is running.
    pub async fn fill(&self, script: &str) -> Result<()> {
        if let Target::Postgres(_) = self.target {
            // A replica checks no references.
            let haste = "SET session_replication_role = replica; SET synchronous_commit = off";
            let path = format!("SET search_path = {}", self.schema);
            self.execute(&format!("{haste}; {path}; {script}")).await?;
            self.execute("VACUUM ANALYZE").await?;
            return self.execute("CHECKPOINT").await;
        }
        let db = rusqlite::Connection::open(self.data.path().join("games.db"))?;
        let haste =
            "PRAGMA journal_mode = off; PRAGMA foreign_keys = off; PRAGMA cache_size = -500000";
        Ok(db.execute_batch(&format!(
            "{haste}; BEGIN; {script} COMMIT; PRAGMA journal_mode = wal"
        ))?)
    }

    pub async fn remove(self) -> Result<()> {
        self.execute(&format!("DROP SCHEMA {} CASCADE", self.schema))
            .await
    }

    async fn execute(&self, sql: &str) -> Result<()> {
        if let Target::Postgres(_) = self.target {
            let (client, connection) =
                tokio_postgres::connect(&database()?, tokio_postgres::NoTls).await?;
            tokio::spawn(connection);
            client.batch_execute(sql).await?;
        }
        Ok(())
    }
}
