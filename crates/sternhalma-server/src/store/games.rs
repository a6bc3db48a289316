//! Reading games.

use serde::de::DeserializeOwned;
use sternhalma_table::{ChatEntry, Comment, GameId, Refusal, StoredGame, Table, Timestamp};

use super::handle::Store;
use super::servers::Visitors;
use super::sql::{Statement, sql};
use super::writes::{BLOCK, ServerId};
use crate::failure;

/// A game as it is stored, perhaps without the moves and the chat that its reader has already.
pub struct Loaded {
    pub revision: i64,
    /// The last revision that took back or altered a move.
    pub rewritten: i64,
    pub worker: ServerId,
    pub game: StoredGame,
    pub chat: Vec<ChatEntry>,
    /// Who is connected through servers other than the reader.
    pub elsewhere: Visitors,
}

fn list<T: DeserializeOwned>(game: GameId, items: Option<String>) -> Result<Vec<T>, Refusal> {
    let json = format!("[{}]", items.unwrap_or_default());
    serde_json::from_str(&json).map_err(|error| failure::damaged(game, error))
}

type Row = (
    i64,
    i64,
    ServerId,
    u32,
    Timestamp,
    String,
    String,
    Texts,
    Texts,
    Texts,
);
type Texts = Option<String>;

impl Loaded {
    pub(super) fn query(id: GameId, known: Option<&Table>, reader: ServerId) -> Statement {
        let ply = known.map_or(0, Table::ply);
        let last_entry = known.and_then(|table| table.chat().last());
        sql!(
            "SELECT revision, rewritten, worker, version, updated, setup, moves,
                 (SELECT string_agg(moves, ' ' ORDER BY block) FROM earlier_moves
                  WHERE game = $1 AND block >= $2),
                 (SELECT string_agg(entry, ',' ORDER BY n) FROM chat WHERE game = $1 AND n > $3),
                 (SELECT string_agg(visitors, ',' ORDER BY server) FROM presence
                  WHERE game = $1 AND server <> $4)
             FROM games WHERE id = $1",
            id,
            ply / BLOCK,
            last_entry.map_or(0, |entry| entry.n),
            reader,
        )
    }

    pub(super) fn from_row(id: GameId, known: Option<&Table>, row: Row) -> Result<Self, Refusal> {
        let ply = known.map_or(0, Table::ply);
        let (revision, rewritten, worker, version, updated, setup, last, earlier, chat, visitors) =
            row;
        let moves = earlier
            .iter()
            .chain([&last])
            .flat_map(|it| it.split_whitespace());
        Ok(Self {
            revision,
            rewritten,
            worker,
            game: StoredGame {
                id,
                version,
                updated,
                setup,
                moves: Vec::from_iter(moves.skip(ply % BLOCK)).join(" "),
            },
            chat: list(id, chat)?,
            elsewhere: Visitors::of_all(visitors),
        })
    }
}

pub(super) fn source_query(id: GameId) -> Statement {
    sql!("SELECT record FROM sources WHERE game = $1", id)
}

impl Store {
    /// Leaves out as many moves and as much chat as `known` has.
    pub async fn game(
        &self,
        id: GameId,
        known: Option<&Table>,
        reader: ServerId,
    ) -> Result<Option<Loaded>, Refusal> {
        let row = self.read(Loaded::query(id, known, reader)).await?.pop();
        row.map(|row| Loaded::from_row(id, known, row)).transpose()
    }

    /// Those of these games that exist, without their moves.
    pub async fn setups(&self, ids: &[GameId]) -> Result<Vec<StoredGame>, Refusal> {
        let text = "SELECT id, updated, setup FROM games WHERE id = ANY($1)";
        self.read_setups(sql!(text, ids)).await
    }

    pub(super) async fn read_setups(&self, query: Statement) -> Result<Vec<StoredGame>, Refusal> {
        let game = |(id, updated, setup)| StoredGame {
            id,
            version: 0,
            updated,
            setup,
            moves: String::new(),
        };
        let rows = self.read(query).await?;
        Ok(rows.into_iter().map(game).collect())
    }

    /// The text of the record that the game was opened from.
    pub async fn source(&self, id: GameId) -> Result<Option<String>, Refusal> {
        let text = self
            .read(source_query(id))
            .await?
            .pop()
            .map(String::from_utf8);
        (text.transpose()).map_err(|error| failure::damaged(id, error))
    }

    /// That record's comments on the moves from `from` on, and perhaps on a few before.
    pub async fn comments(&self, id: GameId, from: usize) -> Result<Vec<Comment>, Refusal> {
        let text = "SELECT string_agg(comments, ',') FROM comments WHERE game = $1 AND block >= $2";
        let blocks = self.read(sql!(text, id, from / BLOCK)).await?.pop();
        let blocks: Vec<Vec<Comment>> = list(id, blocks.flatten())?;
        Ok(blocks.into_iter().flatten().collect())
    }

    /// The games whose tasks begin by `time`, and are with no living server but perhaps `reader`.
    pub async fn due_games(
        &self,
        time: Timestamp,
        reader: ServerId,
    ) -> Result<Vec<(GameId, ServerId)>, Refusal> {
        let text = "SELECT id, worker FROM games WHERE wake_at <= $1
                    AND worker NOT IN (SELECT id FROM servers WHERE id <> $2)";
        self.read(sql!(text, time, reader)).await
    }

    /// Deletes the games last changed before `cutoff`, but for those that are `in_use` here, are
    /// watched elsewhere, or still have days for a move.
    /// This has no index of its own, which every move would have to update.
    pub async fn delete_games_before(
        &self,
        cutoff: Timestamp,
        in_use: impl Fn(GameId) -> bool,
    ) -> Result<(), Refusal> {
        let page = "SELECT id FROM games WHERE id > $1 AND updated < $2 ORDER BY id LIMIT 100";
        let delete = "DELETE FROM games WHERE id = ANY($1) AND updated < $2
                      AND (wake_at IS NULL OR wake_at < $2)
                      AND NOT EXISTS (SELECT 1 FROM presence WHERE game = id)";
        let mut games: Vec<GameId> = self.read(sql!(page, "", cutoff)).await?;
        while let Some(&last) = games.last() {
            games.retain(|&id| !in_use(id));
            self.commit(vec![sql!(delete, &games[..], cutoff)]).await?;
            tracing::info!(count = games.len(), "old games deleted");
            games = self.read(sql!(page, last, cutoff)).await?;
        }
        Ok(())
    }
}
