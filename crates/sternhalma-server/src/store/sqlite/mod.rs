//! The store in a data folder.

mod adapter;
mod check;
mod damage;
mod database;
mod disk;
mod draft;
mod errors;
mod migrations;
mod reserve;
mod schema;
mod writer;

pub use adapter::{each_row, read};
pub use damage::is_cut_short;
pub use database::Sqlite;
pub use draft::Draft;
pub use errors::{failure, is_damage};
pub use schema::{
    DATABASE_FILES, check_is_current, database_in, is_without_games, open_to_copy, open_to_write,
};
