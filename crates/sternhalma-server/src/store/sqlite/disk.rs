//! One transaction on a disk that may be full, or failing.
//!
//! SQLite's log can take the last of a disk, and can be emptied only if the database has room to
//! grow. So that much room is held back with each commit, and given up when the log must go.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, TransactionBehavior, ffi};

use super::damage::{self, Damage};
use super::reserve::Reserve;
use super::{adapter, errors};
use crate::failure;
use crate::store::commit::{Commit, Fate};
use crate::store::sql::FORMAT;

/// A disk that has failed counts as full until it has this much room.
const HEADROOM: u64 = 128 << 10;

pub struct Disk {
    /// It is dropped first, since closing the database empties the log.
    reserve: Reserve,
    db: Connection,
    path: PathBuf,
    damage: Damage,
    is_failing: bool,
}

/// Where a transaction stopped.
enum Stop {
    Begin(rusqlite::Error),
    Conflict(usize),
    Statement(usize, rusqlite::Error),
    Commit(rusqlite::Error),
}

impl Stop {
    fn error(&self) -> Option<&rusqlite::Error> {
        match self {
            Self::Begin(error) | Self::Statement(_, error) | Self::Commit(error) => Some(error),
            Self::Conflict(_) => None,
        }
    }

    fn fate(self) -> Fate {
        match self {
            Self::Begin(error) => Fate::All(Err(errors::refusal(error))),
            Self::Conflict(place) => Fate::One(place, Ok(false)),
            Self::Statement(place, error) => Fate::One(place, Err(errors::refusal(error))),
            Self::Commit(error) if is_unwritten(&error) => Fate::Undone(errors::refusal(error)),
            // The log may hold it whole, in which case it counts after a crash.
            Self::Commit(error) => Fate::All(Err(failure::outcome_unknown(error))),
        }
    }
}

impl Disk {
    pub fn new(db: Connection, path: &Path, damage: Damage) -> Self {
        let mut disk = Self {
            reserve: Reserve::beside(path),
            db,
            path: path.to_owned(),
            damage,
            is_failing: false,
        };
        disk.is_failing = !disk.damage.is_found() && disk.recover().is_err();
        disk
    }

    pub fn commit(&mut self, group: &[Commit]) -> Fate {
        if self.damage.is_found() {
            return Fate::All(Err(errors::damaged()));
        }
        let mut result = self.transact(group);
        if result
            .as_ref()
            .is_err_and(|stop| stop.error().is_some_and(lacks_room))
        {
            self.reclaim_log();
            result = self.transact(group);
        }
        let Err(stop) = result else {
            self.is_failing = false;
            return Fate::All(Ok(true));
        };
        if let Some(error) = stop.error() {
            self.damage.note(error);
            self.is_failing |= lacks_room(error) || !is_unwritten(error);
        }
        stop.fate()
    }

    fn transact(&mut self, group: &[Commit]) -> Result<(), Stop> {
        if self.is_failing {
            self.recover().map_err(Stop::Begin)?;
        }
        let transaction = self
            .db
            .transaction_with_behavior(TransactionBehavior::Immediate);
        let transaction = transaction.map_err(Stop::Begin)?;
        if self.is_failing {
            // So that even a health check, which changes nothing, tries the disk.
            (transaction.pragma_update(None, "user_version", FORMAT)).map_err(Stop::Begin)?;
        }
        for (place, commit) in group.iter().enumerate() {
            for statement in &commit.statements {
                match adapter::execute(&transaction, statement) {
                    Ok(true) => {}
                    Ok(false) => return Err(Stop::Conflict(place)),
                    Err(error) => return Err(Stop::Statement(place, error)),
                }
            }
        }
        let size = size_with_log(&transaction).map_err(Stop::Begin)?;
        let growth = size.saturating_sub(damage::size_of(&self.path));
        self.reserve.hold(growth).map_err(Stop::Commit)?;
        transaction.commit().map_err(Stop::Commit)
    }

    /// A database that was opened on a full disk, or is a backup, has no log yet.
    fn recover(&self) -> rusqlite::Result<()> {
        Reserve::beside(&self.path).hold(HEADROOM)?;
        self.db.pragma_update(None, "journal_mode", "wal")
    }

    fn reclaim_log(&mut self) {
        self.reserve.release();
        if let Err(error) = self.db.pragma_update(None, "wal_checkpoint", "truncate") {
            tracing::debug!(%error, "cannot empty the database's log");
        }
    }
}

/// What the database's file will measure once the log has been copied into it.
fn size_with_log(db: &Connection) -> rusqlite::Result<u64> {
    let value = |pragma| {
        db.prepare_cached(pragma)?
            .query_row((), |row| row.get::<_, u32>(0))
    };
    Ok(u64::from(value("PRAGMA page_count")?) * u64::from(value("PRAGMA page_size")?))
}

/// A quota or a limit on file size arrives as a failed write.
fn lacks_room(error: &rusqlite::Error) -> bool {
    let code = error.sqlite_extended_error_code();
    matches!(code, Some(ffi::SQLITE_FULL | ffi::SQLITE_IOERR_WRITE))
}

/// Whether a commit failed before its last write to the log.
fn is_unwritten(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() != Some(ErrorCode::SystemIoFailure) || lacks_room(error)
}
