//! Finding that the file itself is damaged. A write might then destroy what could still be saved.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use rusqlite::{Connection, ErrorCode};

/// Shared by the connections to one database.
#[derive(Clone, Default)]
pub struct Damage(Arc<OnceLock<()>>);

impl Damage {
    pub fn is_found(&self) -> bool {
        self.0.get().is_some()
    }

    pub fn note(&self, error: &rusqlite::Error) {
        if is_corrupt(error) {
            self.report(&error.to_string());
        }
    }

    /// It reads the whole file.
    pub fn search(&self, db: &Connection, path: &Path) {
        match first_fault(db, "quick_check") {
            Ok(Some(fault)) => self.report(&fault),
            Ok(None) if is_cut_short(db, path) => self.report("the file has been cut short"),
            Ok(None) => {}
            Err(error) => tracing::debug!(%error, "the database was not checked"),
        }
    }

    fn report(&self, cause: &str) {
        self.0.get_or_init(|| {
            tracing::error!(
                cause,
                "the database is damaged, so nothing more will be written to it; restore a backup"
            );
        });
    }
}

pub fn is_corrupt(error: &rusqlite::Error) -> bool {
    let code = error.sqlite_error_code();
    matches!(
        code,
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
    )
}

/// `check` is `quick_check`, or `integrity_check`, which also compares indexes with their tables.
pub fn first_fault(db: &Connection, check: &str) -> rusqlite::Result<Option<String>> {
    match db.query_row(&format!("PRAGMA {check}(1)"), (), |row| {
        row.get::<_, String>(0)
    }) {
        // A fault comes under a heading.
        Ok(verdict) => Ok(verdict
            .lines()
            .last()
            .filter(|&line| line != "ok")
            .map(String::from)),
        Err(error) if is_corrupt(&error) => Ok(Some(error.to_string())),
        Err(error) => Err(error),
    }
}

/// SQLite reads the missing part of a last page as zeros, without a word. The log may have that page.
pub fn is_cut_short(db: &Connection, path: &Path) -> bool {
    let page = db.pragma_query_value(None, "page_size", |row| row.get::<_, u32>(0));
    page.is_ok_and(|page| !size_of(path).is_multiple_of(page.into())) && log_size(path) == 0
}

pub fn size_of(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

pub fn log_size(database: &Path) -> u64 {
    let mut log = database.as_os_str().to_owned();
    log.push("-wal");
    size_of(log.as_ref())
}
