//! The database. All SQL lives in this module.

mod backup;
mod migrations;
mod queries;
mod schema;
mod write;
mod writer;

pub use backup::backup;
pub use queries::Store;
pub use schema::{DATABASE_FILES, database_in};
pub use write::Write;
