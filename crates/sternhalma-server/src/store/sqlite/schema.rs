//! Opening a database, and bringing it to the present format.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};
use sternhalma_table::{ErrorCode as Code, Refusal};

use super::migrations::{self, FIRST_FORMAT};
use crate::error::Error;
use crate::store::sql::FORMAT;

/// The database, and the two that SQLite keeps beside it while it is open.
pub const DATABASE_FILES: [&str; 3] = ["games.db", "games.db-wal", "games.db-shm"];
/// "Stha", which tells our files from other programs'.
const APPLICATION_ID: i32 = 0x5374_6861;
/// How long to wait for someone else's lock, such as an operator's in the `sqlite3` shell.
const BUSY: Duration = Duration::from_secs(5);

pub fn database_in(folder: &Path) -> PathBuf {
    folder.join(DATABASE_FILES[0])
}

pub fn open_to_write(path: &Path) -> Result<Connection, Error> {
    let mut db = open(
        path,
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE,
    )?;
    let format = format_of(&db, path)?;
    // SQLite falls back to reading alone without a word.
    if db.is_readonly(rusqlite::MAIN_DB).unwrap_or(false) {
        return Err(Error::Database(
            path.to_owned(),
            "it is read-only".to_owned(),
        ));
    }
    prepare(&mut db, format).map_err(|error| failure(path, &error))?;
    Ok(db)
}

pub fn open_to_read(path: &Path) -> Result<Connection, Error> {
    let db = open(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    format_of(&db, path)?;
    Ok(db)
}

fn open(path: &Path, flags: OpenFlags) -> Result<Connection, Error> {
    // SQLite would read a relative path that begins with `file:` as a URI.
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    Connection::open_with_flags(absolute, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)
        .inspect(|db| db.set_prepared_statement_cache_capacity(64))
        .and_then(|db| db.busy_timeout(BUSY).map(|()| db))
        .map_err(|error| failure(path, &error))
}

/// Writes nothing, so that a file which is refused stays as it was.
fn format_of(db: &Connection, path: &Path) -> Result<u32, Error> {
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    let header = db.query_row(sql, (), |row| <(i32, u32, i64)>::try_from(row));
    match header.map_err(|error| failure(path, &error))? {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, format @ FIRST_FORMAT..=FORMAT, _) => Ok(format),
        (APPLICATION_ID, format, _) if format > FORMAT => {
            Err(Error::LaterFormat(path.to_owned(), format))
        }
        _ => Err(Error::Damaged(
            path.to_owned(),
            "it is not a Sternhalma database".to_owned(),
        )),
    }
}

fn prepare(db: &mut Connection, format: u32) -> rusqlite::Result<()> {
    db.pragma_update(None, "journal_mode", "wal")?;
    db.pragma_update(None, "synchronous", "full")?;
    // On macOS an ordinary sync stops at the drive's cache.
    db.pragma_update(None, "fullfsync", true)?;
    db.pragma_update(None, "foreign_keys", true)?;
    // Live games rewrite the same few pages, so rarer checkpoints write far less.
    db.pragma_update(None, "wal_autocheckpoint", 4000)?;
    // A backup makes the log grow while it reads; this shrinks it afterwards.
    db.pragma_update(None, "journal_size_limit", 32 << 20)?;
    if format == FORMAT {
        return Ok(());
    }
    // In one transaction, so that a database which cannot be upgraded stays as it was.
    let transaction = db.transaction()?;
    migrations::upgrade(&transaction, format)?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", FORMAT)?;
    transaction.commit()
}

pub fn is_damage(error: &rusqlite::Error) -> bool {
    use rusqlite::Error::{IntegralValueOutOfRange, InvalidColumnType, Utf8Error};

    let code = error.sqlite_error_code();
    matches!(
        code,
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
    ) || matches!(
        error,
        IntegralValueOutOfRange(..) | InvalidColumnType(..) | Utf8Error(..)
    )
}

pub fn failure(path: &Path, error: &rusqlite::Error) -> Error {
    let path = path.to_owned();
    match error.sqlite_error_code() {
        _ if is_damage(error) => Error::Damaged(path, error.to_string()),
        // This is all that SQLite says when there is no room for its shared memory.
        Some(ErrorCode::SystemIoFailure) => {
            Error::Database(path, format!("{error}; is the disk full?"))
        }
        _ => Error::Database(path, error.to_string()),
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
        Refusal::new(Code::Damaged, "the server's database is damaged")
    } else {
        // A quota or a limit on file size arrives as an I/O error.
        let message = format!("the server cannot use its disk, which may be full ({error})");
        Refusal::new(Code::StorageFailed, message)
    }
}
