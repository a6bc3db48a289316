//! Copying every table of SQLite into PostgreSQL.

use std::path::Path;
use std::pin::pin;

use rusqlite::Connection;
use tokio::sync::mpsc;
use tokio_postgres::Client;
use tokio_postgres::binary_copy::BinaryCopyInWriter;

use super::postgres::{self, DatabaseUrl, Fault, IfNew, in_words};
use super::sql::{Row, TABLES};
use super::sqlite;
use crate::error::Error;

/// A server that starts meanwhile must wait.
const BEGIN: &str = "
    SET statement_timeout = 0;
    SET idle_in_transaction_session_timeout = 0;
    BEGIN;
    LOCK TABLE uptime IN EXCLUSIVE MODE";
/// It would count the time since the folder's server stopped against every running clock.
const LIVING_SERVER: &str = "
    SELECT FROM servers WHERE expires > extract(epoch FROM clock_timestamp()) * 1000 LIMIT 1";
/// A server fills these by itself, and the folder's take their place.
const REPLACED: [&str; 3] = ["servers", "uptime", "push_key"];

/// In one transaction. It returns the number of games.
pub async fn copy_games(file: &Path, url: &DatabaseUrl) -> Result<u64, Error> {
    let (_, target) = postgres::prepare(url, IfNew::MakeTables).await?;
    let (client, failed) = (&target.client, |fault: Fault| {
        Error::Postgres(url.to_string(), in_words(&*fault))
    });
    let mut source = sqlite::open_to_write(file)?;
    // So that all the tables are read as they were at one moment.
    (source.execute_batch("BEGIN")).map_err(|error| sqlite::failure(file, &error))?;
    begin(client).await.map_err(failed)?;
    let mut games = 0;
    for table in tables() {
        let (sender, rows) = mpsc::channel(256);
        let reading = tokio::task::spawn_blocking(move || send_rows(source, table, &sender));
        let copied = copy_rows(client, table, rows).await;
        let read = reading.await.map_err(|panic| failed(panic.into()))?;
        source = read.map_err(|error| sqlite::failure(file, &error))?;
        let copied = copied.map_err(failed)?;
        games += if table == "games" { copied } else { 0 };
    }
    let committed = client.batch_execute("COMMIT").await;
    let doubt = "it did not confirm the copy, which `admin status` will show if it was made";
    committed.map_err(|error| failed(format!("{doubt} ({})", in_words(&error)).into()))?;
    // Only for the planner's sake.
    let _ = client
        .batch_execute(&format!("ANALYZE {}", Vec::from_iter(tables()).join(", ")))
        .await;
    Ok(games)
}

fn tables() -> impl Iterator<Item = &'static str> {
    let definitions = TABLES.split("CREATE TABLE ").skip(1);
    definitions.filter_map(|definition| definition.split(' ').next())
}

async fn begin(client: &Client) -> Result<(), Fault> {
    client.batch_execute(BEGIN).await?;
    if client.query_opt(LIVING_SERVER, &[]).await?.is_some() {
        return Err("a server is using it, so nothing was copied; stop its servers first".into());
    }
    for table in tables() {
        let any = format!("SELECT FROM {table} LIMIT 1");
        if REPLACED.contains(&table) {
            client
                .batch_execute(&format!("DELETE FROM {table}"))
                .await?;
        } else if client.query_opt(&any, &[]).await?.is_some() {
            return Err(format!("it already has {table}, so nothing was copied").into());
        }
    }
    Ok(())
}

fn send_rows(
    db: Connection,
    table: &str,
    rows: &mpsc::Sender<Row>,
) -> rusqlite::Result<Connection> {
    let send = |row| rows.blocking_send(row).is_ok();
    sqlite::each_row(&db, &format!("SELECT * FROM {table}"), &[], send)?;
    Ok(db)
}

async fn copy_rows(
    client: &Client,
    table: &str,
    mut rows: mpsc::Receiver<Row>,
) -> Result<u64, Fault> {
    let all = client.prepare(&format!("SELECT * FROM {table}")).await?;
    let types = Vec::from_iter(all.columns().iter().map(|column| column.type_().clone()));
    let sink = client
        .copy_in(&format!("COPY {table} FROM STDIN BINARY"))
        .await?;
    let mut writer = pin!(BinaryCopyInWriter::new(sink, &types));
    while let Some(row) = rows.recv().await {
        if row.len() != types.len() {
            return Err(format!("its table {table} has other columns than the folder's").into());
        }
        writer.as_mut().write_raw(row).await?;
    }
    Ok(writer.finish().await?)
}
