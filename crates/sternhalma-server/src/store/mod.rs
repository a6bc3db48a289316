//! The database: SQLite in a data folder, or PostgreSQL for several servers. All SQL lives in this
//! module, and the tables and the queries are written once for both.

mod admin;
mod commit;
pub mod events;
mod games;
mod handle;
mod inspection;
mod moderation;
mod player_games;
mod players;
mod postgres;
pub mod push;
pub mod ratings;
mod reviews;
pub mod seeks;
mod servers;
mod sql;
mod sqlite;
mod transfer;
pub mod writes;

pub use admin::Overview;
pub use games::Loaded;
pub use handle::Store;
pub use inspection::{Inspected, inspect_copy};
pub use postgres::{DatabaseUrl, ParseDatabaseUrlError};
pub use servers::{Lease, Stamp, Visitors};
pub use sql::Statement;
#[cfg(test)]
pub(crate) use sql::sql;
pub use sqlite::{DATABASE_FILES, database_in, is_without_games, open_to_copy};
pub use transfer::copy_games;
pub use writes::{Duty, ServerId};
