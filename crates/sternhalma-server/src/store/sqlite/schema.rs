//! Opening a database, and bringing it to the present format.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::damage;
use super::errors::failure;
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
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
    let mut db = open(path, flags)?;
    if lacks_shared_memory(&db) {
        // Without a log it needs none. The writer starts one again when there is room.
        drop(db);
        let alone = open_alone(path)?;
        format_of(&alone, path)?;
        let left = alone.pragma_update(None, "journal_mode", "memory");
        left.map_err(|error| failure(path, &error))?;
        drop(alone);
        db = open(path, flags)?;
    }
    let format = format_of(&db, path)?;
    // SQLite falls back to reading alone without a word.
    if db.is_readonly(rusqlite::MAIN_DB).unwrap_or(false) {
        return Err(Error::Database(
            path.to_owned(),
            "it is read-only".to_owned(),
        ));
    }
    if format != FORMAT
        && let Some(fault) =
            damage::first_fault(&db, "quick_check").map_err(|error| failure(path, &error))?
    {
        return Err(Error::Damaged(path.to_owned(), fault));
    }
    prepare(&mut db, format).map_err(|error| failure(path, &error))?;
    Ok(db)
}

pub fn open_to_read(path: &Path) -> Result<Connection, Error> {
    let db = open(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    format_of(&db, path)?;
    Ok(db)
}

/// For reading, even on a full disk. It must hold a database already.
pub fn open_to_copy(path: &Path) -> Result<Connection, Error> {
    if !path.is_file() {
        return Err(Error::NoDatabase(path.to_owned()));
    }
    let mut db = open(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    if lacks_shared_memory(&db) {
        drop(db);
        db = open_alone(path)?;
    }
    match format_of(&db, path)? {
        0 => Err(Error::emptied(path)),
        _ => Ok(db),
    }
}

pub fn check_is_current(path: &Path) -> Result<(), Error> {
    if format_of(&open_to_copy(path)?, path)? == FORMAT {
        return Ok(());
    }
    let cause = "it is from an earlier version; start this version's server once to upgrade it";
    Err(Error::Database(path.to_owned(), cause.to_owned()))
}

/// What cannot be read may have games. Players count too.
pub fn is_without_games(path: &Path) -> bool {
    let has_none = |db: Connection| {
        let is_empty = |table: &str| {
            let query = format!("SELECT NOT EXISTS (SELECT 1 FROM {table})");
            db.query_row(&query, (), |row| row.get(0))
        };
        let has_table = db.table_exists(None, "players")?;
        Ok::<bool, rusqlite::Error>(is_empty("games")? && (!has_table || is_empty("players")?))
    };
    damage::size_of(path) + damage::log_size(path) == 0
        || open_to_copy(path).is_ok_and(|db| has_none(db).unwrap_or(false))
}

/// Connections share the log's index through a file, for which a full disk has no room.
fn lacks_shared_memory(db: &Connection) -> bool {
    let read = db.pragma_query(None, "schema_version", |_| Ok(()));
    let code = read.err().and_then(|error| error.sqlite_error_code());
    matches!(
        code,
        Some(ErrorCode::SystemIoFailure | ErrorCode::CannotOpen)
    )
}

/// This keeps that index in memory, and all other connections out.
fn open_alone(path: &Path) -> Result<Connection, Error> {
    let db = open(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    let locked = db.pragma_update(None, "locking_mode", "exclusive");
    locked.map_err(|error| failure(path, &error))?;
    Ok(db)
}

fn open(path: &Path, flags: OpenFlags) -> Result<Connection, Error> {
    // SQLite would take such a file for a new one, and delete its log.
    if let (1, _) | (0, 1..) = (damage::size_of(path), damage::log_size(path)) {
        return Err(Error::emptied(path));
    }
    // SQLite would read a relative path that begins with `file:` as a URI.
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    Connection::open_with_flags(absolute, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)
        .inspect(|db| db.set_prepared_statement_cache_capacity(128))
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
    if format == 0 {
        db.pragma_update(None, "journal_mode", "wal")?;
    }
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
