//! The statements that store a game.

mod notifications;
pub(super) mod player_games;

use sternhalma::Record;
use sternhalma_table::protocol::to_json;
use sternhalma_table::{Change, ChatEntry, ChatKind, Comment, GameId, Table, Timestamp};

use super::sql::{FromValue, Statement, Value, sql};

/// The number of moves in a row of `earlier_moves` or `comments`. It is part of the format.
pub(super) const BLOCK: usize = 64;
pub const FIRST_REVISION: i64 = 1;

/// One run of one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerId(i64);

impl ServerId {
    pub const NONE: Self = Self(0);

    pub fn generate() -> Self {
        Self(rand::random_range(1..i64::MAX))
    }
}

impl From<ServerId> for Value {
    fn from(id: ServerId) -> Self {
        id.0.into()
    }
}

impl FromValue for ServerId {
    fn from_value(value: Value) -> Option<Self> {
        i64::from_value(value).map(Self)
    }
}

/// When a game's task begins, if it has one, and who will do it.
#[derive(Clone, Copy)]
pub struct Duty {
    pub wake_at: Option<Timestamp>,
    pub worker: ServerId,
}

pub fn create(table: &Table, duty: Duty) -> Vec<Statement> {
    let game = table.to_stored_from(table.ply() / BLOCK * BLOCK);
    let mut writes = vec![sql!(
        "INSERT INTO games VALUES ($1, $2, $2, $3, $4, $5, $6, $7, $8, $9)",
        game.id,
        FIRST_REVISION,
        duty.wake_at,
        duty.worker,
        game.version,
        game.updated,
        game.setup,
        game.moves,
        table.awaited_player(),
    )];
    writes.extend(blocks_from(table, 0));
    writes.extend(player_games::writes(None, table));
    writes.extend(notifications::writes(None, table));
    writes
}

/// It conflicts unless the stored game is still `before`, at `revision`. So it never brings a
/// deleted game back. Without a `duty`, the task is the same and stays with whoever has it.
pub fn change(
    before: &Table,
    revision: i64,
    change: &Change,
    duty: Option<Duty>,
) -> Vec<Statement> {
    let mut writes = rewrite(
        &change.table,
        change.table.moves_kept_from(before),
        before.ply(),
        revision,
        duty,
    );
    let id = before.id();
    let add = |entry: &ChatEntry| {
        sql!(
            "INSERT INTO chat VALUES ($1, $2, $3)",
            id,
            entry.n,
            to_json(entry)
        )
    };
    let forget = |&n: &u32| sql!("DELETE FROM chat WHERE game = $1 AND n = $2", id, n);
    writes.extend(change.entries.iter().map(add));
    writes.extend(change.forgotten.iter().map(forget));
    if (change.entries.iter()).any(|entry| entry.kind == ChatKind::Forgotten) {
        // Other servers must read the whole chat again.
        writes.push(sql!(
            "UPDATE games SET rewritten = revision WHERE id = $1",
            id
        ));
    }
    writes.extend(player_games::writes(Some(before), &change.table));
    writes.extend(notifications::writes(Some(before), &change.table));
    writes
}

/// `kept` of the `had` moves that are stored stay as they are.
pub(super) fn rewrite(
    table: &Table,
    kept: usize,
    had: usize,
    revision: i64,
    duty: Option<Duty>,
) -> Vec<Statement> {
    let game = table.to_stored_from(table.ply() / BLOCK * BLOCK);
    let update = sql!(
        "UPDATE games SET revision = $2 + 1, rewritten = coalesce($3, rewritten),
             wake_at = CASE WHEN CAST($5 AS BIGINT) IS NULL THEN wake_at ELSE $4 END,
             worker = coalesce(CAST($5 AS BIGINT), worker),
             version = $6, updated = $7, setup = $8, moves = $9, awaits = $10
         WHERE id = $1 AND revision = $2",
        game.id,
        revision,
        (kept < had).then_some(revision + 1),
        duty.and_then(|duty| duty.wake_at),
        duty.map(|duty| duty.worker),
        game.version,
        game.updated,
        game.setup,
        game.moves,
        table.awaited_player(),
    );
    let mut writes = vec![update.must_change()];
    if kept / BLOCK < had / BLOCK {
        let text = "DELETE FROM earlier_moves WHERE game = $1 AND block >= $2";
        writes.push(sql!(text, table.id(), kept / BLOCK));
    }
    writes.extend(blocks_from(table, kept / BLOCK));
    writes
}

fn blocks_from(table: &Table, first: usize) -> impl Iterator<Item = Statement> {
    (first..table.ply() / BLOCK).map(|block| {
        let moves = table.stored_moves(block * BLOCK..(block + 1) * BLOCK);
        sql!(
            "INSERT INTO earlier_moves VALUES ($1, $2, $3)",
            table.id(),
            block,
            moves
        )
    })
}

/// It conflicts if the game has changed, or if another server has taken the task from `worker`.
pub fn assign(game: GameId, revision: i64, worker: ServerId, duty: Duty) -> Statement {
    let text = "UPDATE games SET wake_at = $4, worker = $5
                WHERE id = $1 AND revision = $2 AND worker = $3";
    sql!(text, game, revision, worker, duty.wake_at, duty.worker).must_change()
}

/// The record that a game was opened from.
pub fn source(game: GameId, record: &Record) -> Vec<Statement> {
    let text = "INSERT INTO sources (game, record) VALUES ($1, $2)";
    let mut writes = vec![sql!(text, game, record.to_string().into_bytes())];
    writes.extend(comments(game, record));
    writes
}

pub(super) fn comments(game: GameId, record: &Record) -> Vec<Statement> {
    let comments = Comment::all_of(record);
    let blocks = comments.chunk_by(|a, b| a.ply / BLOCK == b.ply / BLOCK);
    let text = "INSERT INTO comments VALUES ($1, $2, $3)";
    let insert = |block: &[Comment]| sql!(text, game, block[0].ply / BLOCK, to_json(&block));
    blocks.map(insert).collect()
}
