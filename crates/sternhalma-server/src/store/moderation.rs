//! Blocks, reports and suspensions.

use std::collections::HashSet;

use sternhalma_table::{Name, PlayerId, Refusal, Timestamp};

use super::handle::Store;
use super::sql::{Statement, sql};

/// Who made it, whom it is about, when, and its details.
type ReportRow = (Name, Name, Timestamp, String);

fn close_reports(about: PlayerId) -> Statement {
    sql!("DELETE FROM reports WHERE reported = $1", about)
}

impl Store {
    /// Returns false if `blocker` has blocked `most` others.
    pub async fn block(
        &self,
        blocker: PlayerId,
        blocked: PlayerId,
        most: usize,
    ) -> Result<bool, Refusal> {
        let text = "INSERT INTO blocks SELECT $1, id FROM players WHERE id = $2
                    AND (SELECT count(*) FROM blocks WHERE blocker = $1 AND blocked <> $2) < $3
                    ON CONFLICT (blocker, blocked) DO UPDATE SET blocked = $2";
        (self.try_commit(vec![sql!(text, blocker, blocked, most).must_change()])).await
    }

    pub async fn unblock(&self, blocker: PlayerId, blocked: PlayerId) -> Result<(), Refusal> {
        let text = "DELETE FROM blocks WHERE blocker = $1 AND blocked = $2";
        self.commit(vec![sql!(text, blocker, blocked)]).await
    }

    pub async fn blocked_by(&self, blocker: PlayerId) -> Result<Vec<Name>, Refusal> {
        let text = "SELECT name FROM blocks JOIN players ON id = blocked
                    WHERE blocker = $1 AND name IS NOT NULL ORDER BY folded";
        self.read(sql!(text, blocker)).await
    }

    /// Those whom the player has blocked, or who have blocked them.
    pub async fn kept_apart_from(&self, player: PlayerId) -> Result<HashSet<PlayerId>, Refusal> {
        let text = "SELECT blocked FROM blocks WHERE blocker = $1
                    UNION ALL SELECT blocker FROM blocks WHERE blocked = $1";
        Ok(self.read(sql!(text, player)).await?.into_iter().collect())
    }

    /// Each blocker and whom they have blocked, among those who seek on these terms.
    pub async fn blocks_among(
        &self,
        terms: &str,
    ) -> Result<HashSet<(PlayerId, PlayerId)>, Refusal> {
        let text = "SELECT blocker, blocked FROM blocks
                    WHERE blocker IN (SELECT player FROM seeks WHERE terms = $1 AND game IS NULL)
                    AND EXISTS (SELECT 1 FROM seeks
                                WHERE terms = $1 AND game IS NULL AND player = blocked)";
        Ok(self.read(sql!(text, terms)).await?.into_iter().collect())
    }

    /// It replaces any between the same two. Returns false if `reporter` has `most` others open.
    pub async fn add_report(
        &self,
        [reporter, reported]: [PlayerId; 2],
        made: Timestamp,
        details: String,
        most: usize,
    ) -> Result<bool, Refusal> {
        let text = "INSERT INTO reports SELECT $1, id, $3, $4 FROM players WHERE id = $2
                    AND (SELECT count(*) FROM reports WHERE reporter = $1 AND reported <> $2) < $5
                    ON CONFLICT (reporter, reported) DO UPDATE SET made = $3, details = $4";
        let add = sql!(text, reporter, reported, made, details, most);
        self.try_commit(vec![add.must_change()]).await
    }

    /// One reporter's, or everyone's. The oldest are first.
    pub async fn reports(&self, by: Option<PlayerId>) -> Result<Vec<ReportRow>, Refusal> {
        let text = "SELECT one.name, other.name, made, details FROM reports
                    JOIN players AS one ON one.id = reporter
                    JOIN players AS other ON other.id = reported
                    WHERE reporter BETWEEN $1 AND $2
                    AND one.name IS NOT NULL AND other.name IS NOT NULL ORDER BY made";
        let [first, last] = by.map_or([0, i64::MAX], |player| [player.0; 2]);
        self.read(sql!(text, first, last)).await
    }

    /// Whether there were any.
    pub async fn dismiss_reports(&self, about: PlayerId) -> Result<bool, Refusal> {
        self.try_commit(vec![close_reports(about).must_change()])
            .await
    }

    /// It replaces any earlier one, withdraws their seeks and closes the reports about them.
    pub async fn suspend(
        &self,
        player: PlayerId,
        expires: Option<Timestamp>,
    ) -> Result<(), Refusal> {
        let text = "INSERT INTO suspensions VALUES ($1, $2)
                    ON CONFLICT (player) DO UPDATE SET expires = $2";
        self.commit(vec![
            sql!(text, player, expires),
            sql!(
                "DELETE FROM seeks WHERE player = $1 AND game IS NULL",
                player
            ),
            close_reports(player),
        ])
        .await
    }

    /// Whether they were suspended.
    pub async fn reinstate(&self, player: PlayerId, now: Timestamp) -> Result<bool, Refusal> {
        let text = "DELETE FROM suspensions WHERE player = $1 AND coalesce(expires > $2, TRUE)";
        (self.try_commit(vec![sql!(text, player, now).must_change()])).await
    }

    pub async fn is_suspended(&self, player: PlayerId, now: Timestamp) -> Result<bool, Refusal> {
        let text = "SELECT player FROM suspensions
                    WHERE player = $1 AND coalesce(expires > $2, TRUE)";
        let found: Vec<PlayerId> = self.read(sql!(text, player, now)).await?;
        Ok(!found.is_empty())
    }

    /// Those in force, and when each ends.
    pub async fn suspensions(
        &self,
        now: Timestamp,
    ) -> Result<Vec<(Name, Option<Timestamp>)>, Refusal> {
        let text = "SELECT name, expires FROM suspensions JOIN players ON id = player
                    WHERE coalesce(expires > $1, TRUE) AND name IS NOT NULL ORDER BY folded";
        self.read(sql!(text, now)).await
    }
}
