//! The rest of the step to format 3, whose tables are those that several servers can share. Each
//! game is stored anew, so that it has its moves in blocks, its summary and its comments.

use rusqlite::Connection;
use sternhalma::Record;
use sternhalma_table::{GameId, StoredGame, Table, Timestamp};

use crate::store::sql::{FromRow, Statement, TABLES, sql};
use crate::store::sqlite::adapter;
use crate::store::writes::{self, FIRST_REVISION};

const SET_ASIDE: &str = "
    ALTER TABLE games RENAME TO old_games;
    ALTER TABLE chat RENAME TO old_chat;
    ALTER TABLE sources RENAME TO old_sources;
    ALTER TABLE reviews RENAME TO old_reviews;";

const COPY: &str = "
    INSERT INTO games
    SELECT id, 1, 1, CASE WHEN awake THEN 0 END, 0, version, updated, setup, moves, NULL
    FROM old_games;
    INSERT INTO chat SELECT game, n, entry FROM old_chat;
    INSERT INTO sources SELECT game, CAST(record AS BLOB), original FROM old_sources;
    INSERT INTO reviews SELECT game, 0, moves, report FROM old_reviews;
    DROP TABLE old_chat;
    DROP TABLE old_sources;
    DROP TABLE old_reviews;
    DROP TABLE old_games;";

pub fn upgrade(db: &Connection) -> rusqlite::Result<()> {
    for step in [SET_ASIDE, TABLES, COPY] {
        db.execute_batch(step)?;
    }
    let ids = adapter::read(db, &sql!("SELECT id FROM games"))?;
    for id in ids.into_iter().filter_map(GameId::from_row) {
        for statement in renewal(db, id).unwrap_or_default() {
            adapter::execute(db, &statement)?;
        }
    }
    Ok(())
}

/// A game that cannot be read is left as it is.
fn renewal(db: &Connection, id: GameId) -> Option<Vec<Statement>> {
    let text = "SELECT version, updated, setup, moves, record
                FROM games LEFT JOIN sources ON game = id WHERE id = $1";
    let row = adapter::read(db, &sql!(text, id)).ok()?.pop()?;
    let (version, updated, setup, moves, source) =
        <(u32, Timestamp, String, String, Option<Vec<u8>>)>::from_row(row)?;
    let stored = StoredGame {
        id,
        version,
        updated,
        setup,
        moves,
    };
    let table = Table::from_stored(&stored, Vec::new()).ok()?;
    let mut writes = writes::rewrite(&table, 0, 0, FIRST_REVISION, None);
    let source = source.and_then(|bytes| Record::from_stored(str::from_utf8(&bytes).ok()?).ok());
    writes.extend(source.iter().flat_map(|it| writes::comments(id, it)));
    Some(writes)
}
