//! The store that several servers share.

mod connection;
mod database;
mod notices;
mod schema;
mod tls;
mod url;
mod writer;

pub use connection::{Fault, in_words};
pub use database::Postgres;
pub use schema::{IfNew, prepare};
pub use url::{DatabaseUrl, ParseDatabaseUrlError};
