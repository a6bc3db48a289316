use std::io;
use std::path::Path;

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::schema::{self, database_in};
use crate::error::Error;

/// Copies the games of the data folder `data` into a new `file`, and returns how many there are.
///
/// A server may be running meanwhile: the copy is of one moment, and delays no move. The file
/// appears only once it is whole and checked, and one that already exists is never replaced.
///
/// ```no_run
/// let games = sternhalma_server::backup("games", "christmas.db")?;
/// # Ok::<(), sternhalma_server::Error>(())
/// ```
pub fn backup(data: impl AsRef<Path>, file: impl AsRef<Path>) -> Result<u64, Error> {
    let (database, file) = (database_in(data.as_ref()), file.as_ref());
    let unwritable = |cause| Error::Backup(file.to_owned(), cause);
    if !database.is_file() {
        return Err(Error::NoDatabase(database));
    }
    if file.exists() {
        return Err(unwritable(io::Error::new(
            io::ErrorKind::AlreadyExists,
            "it already exists",
        )));
    }
    let source = schema::open_to_read(&database)?;
    let absolute = std::path::absolute(file).map_err(unwritable)?;
    let draft = tempfile::NamedTempFile::new_in(absolute.parent().unwrap_or(&absolute));
    let draft = draft.map_err(unwritable)?;

    let (verdict, games) =
        copy(&source, draft.path()).map_err(|error| match schema::is_damage(&error) {
            true => schema::failure(&database, &error),
            false => unwritable(io::Error::other(error.to_string())),
        })?;
    if verdict != "ok" {
        return Err(Error::Damaged(database, verdict));
    }
    draft.as_file().sync_all().map_err(unwritable)?;
    draft
        .persist_noclobber(file)
        .map_err(|failure| unwritable(failure.error))?;
    Ok(games.unsigned_abs())
}

/// SQLite's verdict on the copy, and the number of games in it.
fn copy(source: &Connection, path: &Path) -> rusqlite::Result<(String, i64)> {
    let mut copy = Connection::open(path)?;
    // In one step, since a write between steps would send the copy back to its start.
    if Backup::new(source, &mut copy)?.step(-1)? != StepResult::Done {
        let busy = rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_BUSY);
        return Err(rusqlite::Error::SqliteFailure(busy, None));
    }
    copy.pragma_update(None, "journal_mode", "delete")?;
    let verdict = copy.query_row("PRAGMA quick_check(1)", (), |row| row.get(0))?;
    Ok((
        verdict,
        copy.query_row("SELECT count(*) FROM games", (), |row| row.get(0))?,
    ))
}
