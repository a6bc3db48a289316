//! Reaching a PostgreSQL database, and making its tables the first time.

use super::connection::{Connection, Connector, Fault, in_words};
use super::url::DatabaseUrl;
use crate::error::Error;
use crate::store::sql::{FORMAT, TABLES};

/// Servers that start together take turns. The number is "Stha".
const BEGIN: &str = "
    BEGIN;
    SET LOCAL statement_timeout = '1min';
    SET LOCAL idle_in_transaction_session_timeout = '1min';
    SELECT pg_advisory_xact_lock(1400137825)";

/// Every move rewrites a game's row, which is cheapest if its page has room for the new one.
const TUNING: &str = "ALTER TABLE games SET (fillfactor = 70)";

/// What to do with a database that does not have our tables.
#[derive(Clone, Copy, PartialEq)]
pub enum IfNew {
    MakeTables,
    Refuse,
}

/// Also returns the connection that it tried.
pub async fn prepare(url: &DatabaseUrl, if_new: IfNew) -> Result<(Connector, Connection), Error> {
    let unusable = |cause| Error::Postgres(url.to_string(), cause);
    let connector = Connector::new(url).map_err(unusable)?;
    let connection = connector.connect(drop).await;
    let connection = connection.map_err(|fault| unusable(advised(in_words(&*fault))))?;
    let made = make_tables(&connection.client, if_new).await;
    made.map_err(|fault| unusable(in_words(&*fault)))?;
    Ok((connector, connection))
}

fn advised(cause: String) -> String {
    let advice = if cause.contains("does not support TLS") {
        "; if the network between them is private, add ?sslmode=disable to its address"
    } else if cause.contains("UnknownIssuer") {
        "; to trust its issuer, add ?sslrootcert=FILE to its address"
    } else {
        ""
    };
    cause + advice
}

async fn make_tables(client: &tokio_postgres::Client, if_new: IfNew) -> Result<(), Fault> {
    client.batch_execute(BEGIN).await?;
    let facts = "SELECT current_setting('server_encoding'),
                     EXISTS (SELECT FROM pg_tables WHERE tablename = 'sternhalma'
                             AND schemaname = ANY(current_schemas(false)))";
    let facts = client.query_one(facts, &[]).await?;
    let (encoding, is_made): (&str, bool) = (facts.try_get(0)?, facts.try_get(1)?);
    if !matches!(encoding, "UTF8" | "SQL_ASCII") {
        return Err(format!("its encoding is {encoding}, and players' names need UTF8").into());
    }
    if !is_made && if_new == IfNew::Refuse {
        return Err("no Sternhalma server has used it".into());
    } else if !is_made {
        let mark = format!("CREATE TABLE sternhalma AS SELECT {FORMAT} AS format");
        client
            .batch_execute(&[&mark, &translate(TABLES), TUNING].join(";"))
            .await?;
    }
    let format = client
        .query_one("SELECT format FROM sternhalma", &[])
        .await?;
    let format: i32 = format.try_get(0)?;
    if i64::from(format) != i64::from(FORMAT) {
        return Err(format!(
            "it has format {format}, from a later version of Sternhalma. Update to open it"
        )
        .into());
    }
    Ok(client.batch_execute("COMMIT").await?)
}

/// Text is ordered by its bytes, as in SQLite.
fn translate(tables: &str) -> String {
    tables
        .replace(" INTEGER", " BIGINT")
        .replace(" BLOB", " BYTEA")
        .replace(" TEXT", " TEXT COLLATE \"C\"")
        .replace(", WITHOUT ROWID;", ";")
        .replace(" STRICT;", ";")
}
