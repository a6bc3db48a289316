//! Which games are a player's.

use sternhalma_table::{GameId, PlayerId, Refusal, StoredGame};

use super::handle::Store;
use super::sql::sql;
use super::writes::player_games::unlist;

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
