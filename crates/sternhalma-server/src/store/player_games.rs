//! Which games are a player's. It follows from each table, and is written with it.

use sternhalma_table::{GameId, PlayerId, Refusal, StoredGame, Table, Timestamp};

use super::handle::Store;
use super::sql::{Statement, sql};

fn unlist(player: PlayerId, game: GameId) -> Statement {
    let text = "DELETE FROM player_games WHERE game = $1 AND player = $2";
    sql!(text, game, player)
}

/// There are none unless a player has come or gone, or the game has ended or been taken up again.
pub(super) fn writes(before: Option<&Table>, table: &Table) -> Vec<Statement> {
    let (had, has) = (
        before.map(Table::players).unwrap_or_default(),
        table.players(),
    );
    let has_turned = before.is_some_and(|it| it.is_over() != table.is_over());
    let ended = match table.is_over() {
        true => table.updated(),
        false => Timestamp::default(),
    };
    let text = "INSERT INTO player_games SELECT $1, id, $3 FROM players WHERE id = $2
                ON CONFLICT (game, player) DO UPDATE SET ended = $3";
    let changed = has.iter().filter(|it| has_turned || !had.contains(it));
    let gone = had.iter().filter(|it| !has.contains(it));
    (changed.map(|&player| sql!(text, table.id(), player, ended)))
        .chain(gone.map(|&player| unlist(player, table.id())))
        .collect()
}

impl Store {
    /// Without their moves: first those that wait for the player, then the others that go on, and
    /// then those that are over, each with the latest first.
    pub async fn games_of(
        &self,
        player: PlayerId,
        skipped: u32,
        count: usize,
    ) -> Result<Vec<StoredGame>, Refusal> {
        let text = "SELECT id, updated, setup FROM (
                        SELECT game, CASE WHEN awaits = $1 THEN 0 ELSE 1 END AS part, updated AS latest
                        FROM player_games JOIN games ON id = game WHERE player = $1 AND ended = 0
                        UNION ALL
                        SELECT game, 2, ended FROM (
                            SELECT game, ended FROM player_games WHERE player = $1 AND ended > 0
                            ORDER BY ended DESC, game DESC LIMIT $2 + $3
                        ) AS finished
                        ORDER BY part, latest DESC, game DESC LIMIT $3 OFFSET $2
                    ) AS page JOIN games ON id = game ORDER BY part, latest DESC, game DESC";
        self.read_setups(sql!(text, player, skipped, count)).await
    }

    /// In the order of their ids.
    pub async fn games_after(
        &self,
        player: PlayerId,
        after: &str,
        count: usize,
    ) -> Result<Vec<GameId>, Refusal> {
        // The empty text keeps a planner from reading everyone's games for the sake of their order.
        let text = "SELECT game FROM player_games WHERE player = $1 AND game || '' > $2
                    ORDER BY game || '' LIMIT $3";
        self.read(sql!(text, player, after, count)).await
    }

    pub async fn unlist_game(&self, player: PlayerId, game: GameId) -> Result<(), Refusal> {
        self.commit(vec![unlist(player, game)]).await
    }
}
