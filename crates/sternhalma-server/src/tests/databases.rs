//! The tests run on SQLite, or on the PostgreSQL that `STERNHALMA_TEST_DATABASE` names, where each
//! site has a schema of its own. `.ci/postgres` starts one.

use std::fs;
use std::path::Path;

use crate::DatabaseUrl;

/// In a site's folder, where it holds the address of that site's schema.
const ADDRESS: &str = "database";

/// Gives `folder` an empty database, if the tests are to use PostgreSQL.
pub async fn assign_database(folder: &Path) -> Option<DatabaseUrl> {
    let url = std::env::var("STERNHALMA_TEST_DATABASE").ok()?;
    let schema = format!("test_{}", rand::random::<u64>());
    let connected = tokio_postgres::connect(&url, tokio_postgres::NoTls);
    let (client, connection) = connected.await.unwrap();
    tokio::spawn(connection);
    let create = format!("CREATE SCHEMA {schema}");
    client.batch_execute(&create).await.unwrap();
    let joint = if url.contains('?') { '&' } else { '?' };
    let url = format!("{url}{joint}options=-c%20search_path%3D{schema}");
    fs::write(folder.join(ADDRESS), url).unwrap();
    database_of(folder)
}

pub fn database_of(folder: &Path) -> Option<DatabaseUrl> {
    let url = fs::read_to_string(folder.join(ADDRESS)).ok()?;
    Some(url.parse().unwrap())
}

pub fn share_database(from: &Path, to: &Path) {
    fs::copy(from.join(ADDRESS), to.join(ADDRESS)).expect("this needs STERNHALMA_TEST_DATABASE");
}
