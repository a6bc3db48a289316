//! Reviews, and which server is making each.

use sternhalma_table::{GameId, Refusal, Table};

use super::handle::Store;
use super::sql::sql;
use super::writes::ServerId;

fn moves(table: &Table) -> String {
    table.stored_moves(0..table.ply())
}

impl Store {
    /// The game's review and whoever is making it, if it is of these moves.
    pub async fn review(&self, table: &Table) -> Result<Option<(String, ServerId)>, Refusal> {
        let text = "SELECT report, worker FROM reviews WHERE game = $1 AND moves = $2";
        Ok(self.read(sql!(text, table.id(), moves(table))).await?.pop())
    }

    /// Takes the place of any other review of the game.
    pub async fn begin_review(
        &self,
        table: &Table,
        worker: ServerId,
        report: String,
    ) -> Result<(), Refusal> {
        let text = "INSERT INTO reviews VALUES ($1, $2, $3, $4)
                    ON CONFLICT (game) DO UPDATE SET worker = $2, moves = $3, report = $4";
        let begin = sql!(text, table.id(), worker, moves(table), report);
        self.commit(vec![begin]).await
    }

    /// Passes a review from one server to another, to the same or to none, perhaps with a newer
    /// report. It returns false if the review is no longer with `from`.
    pub async fn pass_review(
        &self,
        game: GameId,
        [from, to]: [ServerId; 2],
        report: Option<String>,
    ) -> Result<bool, Refusal> {
        let text = "UPDATE reviews SET worker = $3, report = coalesce($4, report)
                    WHERE game = $1 AND worker = $2";
        let pass = sql!(text, game, from, to, report).must_change();
        self.try_commit(vec![pass]).await
    }

    pub async fn stop_review(&self, game: GameId) -> Result<(), Refusal> {
        let text = "UPDATE reviews SET worker = 0 WHERE game = $1 AND worker <> 0";
        self.commit(vec![sql!(text, game)]).await
    }

    /// The reviews under way that are with no living server but perhaps `reader`.
    pub async fn due_reviews(&self, reader: ServerId) -> Result<Vec<(GameId, ServerId)>, Refusal> {
        let text = "SELECT game, worker FROM reviews WHERE worker <> 0
                    AND worker NOT IN (SELECT id FROM servers WHERE id <> $1)";
        self.read(sql!(text, reader)).await
    }
}
