//! The store in a data folder.

mod adapter;
mod backup;
mod database;
mod migrations;
mod schema;
mod writer;

pub use adapter::each_row;
pub use backup::backup;
pub use database::Sqlite;
pub use schema::{DATABASE_FILES, database_in, failure, open_to_write};
