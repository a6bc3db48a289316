//! Events, each of which is one row.

use sternhalma_table::{GameId, Refusal, Timestamp};

use super::handle::Store;
use super::sql::{Statement, sql};

pub fn create(id: GameId, state: String, now: Timestamp) -> Statement {
    sql!("INSERT INTO events VALUES ($1, 1, $2, $3)", id, now, state)
}

/// It conflicts unless the event is still at `revision`.
pub fn change(id: GameId, revision: i64, state: String, now: Timestamp) -> Statement {
    let text = "UPDATE events SET revision = $2 + 1, updated = $3, state = $4
                WHERE id = $1 AND revision = $2";
    sql!(text, id, revision, now, state).must_change()
}

impl Store {
    /// Its revision, and its state unless that revision is `known`.
    pub async fn event(
        &self,
        id: GameId,
        known: Option<i64>,
    ) -> Result<Option<(i64, Option<String>)>, Refusal> {
        let text = "SELECT revision, CASE WHEN revision <> $2 THEN state END
                    FROM events WHERE id = $1";
        Ok(self.read(sql!(text, id, known.unwrap_or(0))).await?.pop())
    }

    pub async fn delete_event(&self, id: GameId, games: &[GameId]) -> Result<(), Refusal> {
        self.commit(vec![
            sql!("DELETE FROM events WHERE id = $1", id),
            sql!("DELETE FROM games WHERE id = ANY($1)", games),
        ])
        .await
    }

    pub async fn delete_events_before(&self, cutoff: Timestamp) -> Result<(), Refusal> {
        let delete = sql!("DELETE FROM events WHERE updated < $1", cutoff);
        self.commit(vec![delete]).await
    }
}
