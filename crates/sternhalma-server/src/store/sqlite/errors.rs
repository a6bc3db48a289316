//! SQLite's errors, in words for the operator and for a client.

use std::path::Path;

use rusqlite::ErrorCode;
use sternhalma_table::{ErrorCode as Code, Refusal};

use super::damage::is_corrupt;
use crate::error::Error;

pub fn is_damage(error: &rusqlite::Error) -> bool {
    use rusqlite::Error::{IntegralValueOutOfRange, InvalidColumnType, Utf8Error};

    is_corrupt(error)
        || matches!(
            error,
            IntegralValueOutOfRange(..) | InvalidColumnType(..) | Utf8Error(..)
        )
}

/// A quota or a limit on file size arrives as an I/O error, as does a lack of room for shared memory.
fn cause(error: &rusqlite::Error) -> String {
    match error.sqlite_error_code() {
        Some(ErrorCode::SystemIoFailure) => format!("{error}; is the disk full?"),
        Some(ErrorCode::DatabaseBusy) => "another program has locked it".to_owned(),
        _ => error.to_string(),
    }
}

pub fn failure(path: &Path, error: &rusqlite::Error) -> Error {
    match is_damage(error) {
        true => Error::Damaged(path.to_owned(), error.to_string()),
        false => Error::Database(path.to_owned(), cause(error)),
    }
}

/// The same for a server that is running.
pub fn refusal(error: rusqlite::Error) -> Refusal {
    tracing::error!(%error, "the database failed");
    if error.sqlite_error_code() == Some(ErrorCode::DiskFull) {
        let message =
            "the server's disk is full, so this was not saved; try again when there is room";
        Refusal::new(Code::DiskFull, message)
    } else if is_damage(&error) {
        damaged()
    } else {
        let message = format!("the server cannot use its database: {}", cause(&error));
        Refusal::new(Code::StorageFailed, message)
    }
}

pub fn damaged() -> Refusal {
    Refusal::new(Code::Damaged, "the server's database is damaged")
}
