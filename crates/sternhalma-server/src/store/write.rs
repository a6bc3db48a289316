//! Everything that is written to the database.

use rusqlite::Connection;
use sternhalma_table::protocol::to_json;
use sternhalma_table::{Change, GameId, StoredGame, Timestamp};

pub enum Write {
    Create(StoredGame),
    Update(StoredGame),
    Chat {
        game: GameId,
        n: u32,
        entry: String,
    },
    ForgetChat {
        game: GameId,
        n: u32,
    },
    Source {
        game: GameId,
        record: String,
    },
    Review {
        game: GameId,
        moves: String,
        report: String,
    },
    /// Deletes a game unless it has changed since `cutoff`.
    Expire {
        game: GameId,
        cutoff: Timestamp,
    },
    /// Makes SQLite find the disk full when the database needs more pages than this.
    #[cfg(test)]
    LimitPages(u32),
}

impl Write {
    pub fn all_of(change: &Change) -> Vec<Self> {
        let game = change.table.id();
        let mut writes = vec![Self::Update(change.table.to_stored())];
        writes.extend(
            change
                .rematch
                .iter()
                .map(|table| Self::Create(table.to_stored())),
        );
        writes.extend(change.entries.iter().map(|entry| Self::Chat {
            game,
            n: entry.n,
            entry: to_json(entry),
        }));
        writes.extend(
            change
                .forgotten
                .iter()
                .map(|&n| Self::ForgetChat { game, n }),
        );
        writes
    }

    pub(super) fn execute(&self, db: &Connection) -> rusqlite::Result<()> {
        match self {
            Self::Create(game) => insert(db, game),
            // A game that expired as it was being opened comes back with its next change.
            Self::Update(game) if !update(db, game)? => insert(db, game),
            Self::Update(_) => Ok(()),
            Self::Chat { game, n, entry } => execute(
                db,
                "INSERT INTO chat VALUES (?, ?, ?)",
                (game.as_str(), n, entry),
            ),
            Self::ForgetChat { game, n } => execute(
                db,
                "DELETE FROM chat WHERE game = ? AND n = ?",
                (game.as_str(), n),
            ),
            Self::Source { game, record } => execute(
                db,
                "INSERT INTO sources (game, record) VALUES (?, ?)",
                (game.as_str(), record),
            ),
            Self::Review {
                game,
                moves,
                report,
            } => execute(
                db,
                "REPLACE INTO reviews VALUES (?, ?, ?)",
                (game.as_str(), moves, report),
            ),
            Self::Expire { game, cutoff } => execute(
                db,
                "DELETE FROM games WHERE id = ? AND updated < ?",
                (game.as_str(), cutoff.millis()),
            ),
            #[cfg(test)]
            Self::LimitPages(pages) => db.pragma_update(None, "max_page_count", pages),
        }
    }
}

fn insert(db: &Connection, game: &StoredGame) -> rusqlite::Result<()> {
    execute(
        db,
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?)",
        columns(game),
    )
}

/// Whether the game was there.
fn update(db: &Connection, game: &StoredGame) -> rusqlite::Result<bool> {
    let sql = "UPDATE games SET version = ?2, updated = ?3, awake = ?4, setup = ?5, moves = ?6
               WHERE id = ?1";
    Ok(db.prepare_cached(sql)?.execute(columns(game))? > 0)
}

fn columns(game: &StoredGame) -> impl rusqlite::Params {
    (
        game.id.as_str(),
        game.version,
        game.updated.millis(),
        game.awake,
        &game.setup,
        &game.moves,
    )
}

fn execute(db: &Connection, sql: &str, params: impl rusqlite::Params) -> rusqlite::Result<()> {
    db.prepare_cached(sql)?.execute(params).map(drop)
}
