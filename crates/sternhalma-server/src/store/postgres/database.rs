//! An open PostgreSQL database: a pool of connections, and one more for notices.

use std::sync::Arc;

use deadpool::managed::Pool;
use sternhalma_table::Refusal;

use super::connection::{Connector, patiently, refusal};
use super::notices::Notices;
use super::schema::{self, IfNew};
use super::url::DatabaseUrl;
use super::writer::{Writer, take};
use crate::error::Error;
use crate::store::commit::Commit;
use crate::store::sql::{Row, Statement};

/// With the one for notices, ten servers fit within PostgreSQL's default of 100.
const CONNECTIONS: usize = 8;

pub struct Postgres {
    pool: Pool<Connector>,
    writer: Writer,
    pub notices: Arc<Notices>,
}

impl Postgres {
    pub async fn connect(url: &DatabaseUrl, if_new: IfNew) -> Result<Self, Error> {
        let (connector, _) = schema::prepare(url, if_new).await?;
        let pool = Pool::builder(connector.clone())
            .max_size(CONNECTIONS)
            .build();
        let pool = pool.expect("only a pool with time limits of its own can fail");
        Ok(Self {
            writer: Writer::start(pool.clone()),
            notices: Notices::start(connector),
            pool,
        })
    }

    pub async fn read(&self, query: Statement) -> Result<Vec<Row>, Refusal> {
        let mut connection = take(&self.pool).await?;
        let rows = patiently(connection.read(&query)).await;
        connection.is_broken = rows.is_err();
        rows.map_err(refusal)
    }

    pub fn submit(&self, commit: Commit) {
        self.writer.submit(commit);
    }

    pub async fn close(&self) {
        self.writer.finish().await;
        self.notices.close();
        self.pool.close();
    }
}
