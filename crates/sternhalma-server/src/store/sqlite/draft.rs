//! A copy of a database, which gets its name only once it has been checked.

use std::io;
use std::path::Path;

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};
use tempfile::NamedTempFile;

use super::{damage, migrations};
use crate::store::sql::FORMAT;

pub struct Draft {
    db: Connection,
    file: NamedTempFile,
}

impl Draft {
    pub fn copy(source: &Connection, file: NamedTempFile) -> rusqlite::Result<Self> {
        let mut db = Connection::open(file.path())?;
        // In one step, since a write between steps would send the copy back to its start.
        if Backup::new(source, &mut db)?.step(-1)? != StepResult::Done {
            let busy = rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_BUSY);
            return Err(rusqlite::Error::SqliteFailure(busy, None));
        }
        db.pragma_update(None, "journal_mode", "delete")?;
        Ok(Self { db, file })
    }

    pub fn first_fault(&self) -> rusqlite::Result<Option<String>> {
        damage::first_fault(&self.db, "integrity_check")
    }

    /// Shows `read` the copy in the present format. It keeps its own, which the version that wrote
    /// it can still open.
    pub fn read<T>(
        &mut self,
        read: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<T> {
        let format = self
            .db
            .pragma_query_value(None, "user_version", |row| row.get(0))?;
        let undone = self.db.transaction()?;
        if format < FORMAT {
            migrations::upgrade(&undone, format)?;
        }
        read(&undone)
    }

    pub fn delete_game(&self, id: &str) -> rusqlite::Result<()> {
        self.db.pragma_update(None, "foreign_keys", true)?;
        self.db
            .execute("DELETE FROM games WHERE id = ?", [id])
            .map(drop)
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// `path` is in the same folder, and a file that is there is never replaced.
    pub fn keep_as(self, path: &Path) -> io::Result<()> {
        drop(self.db);
        self.file.as_file().sync_all()?;
        let folder = self.file.path().with_file_name(".");
        self.file.persist_noclobber(path)?;
        // Without this a power cut could lose the name. Windows cannot open a folder so.
        match cfg!(unix) {
            true => std::fs::File::open(folder)?.sync_all(),
            false => Ok(()),
        }
    }
}
