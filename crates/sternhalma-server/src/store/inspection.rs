//! Copying a database and replaying every game in the copy, for a backup and for its restoring.

use std::io;
use std::path::Path;

use rusqlite::Connection;
use sternhalma::Record;
use sternhalma_table::{GameId, Table};
use tempfile::NamedTempFile;

use super::games::{Loaded, source_query};
use super::sql::FromRow;
use super::sqlite::{self, Draft};
use super::writes::ServerId;
use crate::error::{Error, Flaws};

type Fault = Box<dyn std::error::Error + Send + Sync>;

pub struct Inspected {
    pub draft: Draft,
    /// With those that are damaged.
    pub games: u64,
    pub flaws: Flaws,
}

/// `source` is open at `path`, and the copy goes in `folder`.
pub fn inspect_copy(
    (source, path): (&Connection, &Path),
    folder: &Path,
    unwritable: impl Fn(io::Error) -> Error,
) -> Result<Inspected, Error> {
    let failed = |error| match sqlite::is_damage(&error) {
        true => sqlite::failure(path, &error),
        false => unwritable(io::Error::other(error.to_string())),
    };
    let file = NamedTempFile::new_in(folder).map_err(&unwritable)?;
    let mut draft = Draft::copy(source, file).map_err(failed)?;
    let fault = draft.first_fault().map_err(failed)?;
    let replayed = draft.read(replay_all);
    if let Some(fault) = fault {
        let games = replayed.map(|(_, damaged)| damaged).unwrap_or_default();
        let cause = match games.is_empty() {
            true => fault,
            false => format!(
                "{fault}; {}",
                Flaws {
                    games,
                    is_cut_short: false
                }
            ),
        };
        return Err(Error::Damaged(path.to_owned(), cause));
    }
    let (games, damaged) = replayed.map_err(failed)?;
    let flaws = Flaws {
        games: damaged,
        is_cut_short: sqlite::is_cut_short(source, path),
    };
    Ok(Inspected {
        draft,
        games,
        flaws,
    })
}

/// The number of games, and the ids of those that a server could not open.
fn replay_all(db: &Connection) -> rusqlite::Result<(u64, Vec<String>)> {
    let (mut games, mut damaged) = (0, Vec::new());
    let mut ids = db.prepare("SELECT CAST(id AS BLOB) FROM games")?;
    for id in ids.query_map((), |row| row.get::<_, Vec<u8>>(0))? {
        let id = String::from_utf8_lossy(&id?).into_owned();
        games += 1;
        if !id.parse().is_ok_and(|id| replay(db, id).is_ok()) {
            damaged.push(id);
        }
    }
    Ok((games, damaged))
}

fn replay(db: &Connection, id: GameId) -> Result<(), Fault> {
    let row = sqlite::read(db, &Loaded::query(id, None, ServerId::NONE))?.pop();
    let row = row.and_then(FromRow::from_row).ok_or("unreadable")?;
    let Loaded { game, chat, .. } = Loaded::from_row(id, None, row)?;
    Table::from_stored(&game, chat)?;
    for row in sqlite::read(db, &source_query(id))? {
        let bytes = Vec::from_row(row).ok_or("unreadable")?;
        Record::from_stored(&String::from_utf8(bytes)?)?;
    }
    Ok(())
}
