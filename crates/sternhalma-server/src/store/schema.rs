//! Opening a database, and bringing it to the present format.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::Error;

/// The Nth takes a database to format N. Once released, one never changes.
const MIGRATIONS: [&str; 2] = [
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
];
/// "Stha", which tells our files from other programs'.
const APPLICATION_ID: i32 = 0x5374_6861;
/// How long to wait for someone else's lock, such as an operator's in the `sqlite3` shell.
const BUSY: Duration = Duration::from_secs(5);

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
        .and_then(|db| db.busy_timeout(BUSY).map(|()| db))
        .map_err(|error| failure(path, &error))
}

/// Writes nothing, so that a file which is refused stays as it was.
fn format_of(db: &Connection, path: &Path) -> Result<usize, Error> {
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    let header = db.query_row(sql, (), |row| <(i32, i64, i64)>::try_from(row));
    match header.map_err(|error| failure(path, &error))? {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, format @ 1.., _) if format as usize <= MIGRATIONS.len() => {
            Ok(format as usize)
        }
        (APPLICATION_ID, format @ 1.., _) => {
            Err(Error::LaterFormat(path.to_owned(), format as u32))
        }
        _ => Err(Error::Damaged(
            path.to_owned(),
            "it is not a Sternhalma database".to_owned(),
        )),
    }
}

fn prepare(db: &mut Connection, format: usize) -> rusqlite::Result<()> {
    db.pragma_update(None, "journal_mode", "wal")?;
    db.pragma_update(None, "synchronous", "full")?;
    // On macOS an ordinary sync stops at the drive's cache.
    db.pragma_update(None, "fullfsync", true)?;
    db.pragma_update(None, "foreign_keys", true)?;
    // Live games rewrite the same few pages, so rarer checkpoints write far less.
    db.pragma_update(None, "wal_autocheckpoint", 4000)?;
    // A backup makes the log grow while it reads; this shrinks it afterwards.
    db.pragma_update(None, "journal_size_limit", 32 << 20)?;
    for (migration, format) in MIGRATIONS.iter().zip(1..).skip(format) {
        let transaction = db.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", format)?;
        transaction.commit()?;
    }
    Ok(())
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
