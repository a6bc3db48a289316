//! What the operator asks of either store.

use std::time::Duration;

use sternhalma_table::{GameId, Refusal, Timestamp};

use super::handle::Store;
use super::sql::sql;

/// How busy a site is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overview {
    /// All that are stored.
    pub games: u32,
    /// Those in which something has happened in the last hour.
    pub games_this_hour: u32,
    /// Those in which something has happened in the last 24 hours.
    pub games_this_day: u32,
    /// Those in which a computer is to move, or a clock is running.
    pub games_awake: u32,
    /// Reviews under way.
    pub reviews: u32,
    /// The servers that are running, on PostgreSQL.
    pub servers: Option<u32>,
}

/// A network as text, when its ban ends, and why it was banned.
pub type BanRow = (String, Option<Timestamp>, String);

impl Store {
    /// Fails if a change could not be stored now.
    pub async fn check_health(&self) -> Result<(), Refusal> {
        // It needs all that a write does, but changes no row, and so waits for no other server.
        self.commit(vec![sql!("DELETE FROM bans WHERE network = ''")])
            .await
    }

    pub async fn overview(&self, now: Timestamp) -> Result<Overview, Refusal> {
        let hour = Duration::from_secs(3600);
        let query = sql!(
            "SELECT count(*), count(*) FILTER (WHERE updated > $1),
                 count(*) FILTER (WHERE updated > $2), count(wake_at),
                 (SELECT count(*) FROM reviews WHERE worker <> 0),
                 (SELECT count(*) FROM servers WHERE expires > $3)
             FROM games",
            now - hour,
            now - 24 * hour,
            now,
        );
        let (games, games_this_hour, games_this_day, games_awake, reviews, servers) =
            self.read(query).await?[0];
        Ok(Overview {
            games,
            games_this_hour,
            games_this_day,
            games_awake,
            reviews,
            servers: self.is_shared().then_some(servers),
        })
    }

    pub async fn latest_games(&self, count: usize) -> Result<Vec<GameId>, Refusal> {
        self.read(sql!(
            "SELECT id FROM games ORDER BY updated DESC LIMIT $1",
            count
        ))
        .await
    }

    pub async fn games_where(
        &self,
        is_wanted: impl Fn(GameId) -> bool,
    ) -> Result<Vec<GameId>, Refusal> {
        let page = "SELECT id FROM games WHERE id > $1 ORDER BY id LIMIT 10000";
        let (mut wanted, mut games) = (Vec::new(), self.read::<GameId>(sql!(page, "")).await?);
        while let Some(&last) = games.last() {
            wanted.extend(games.into_iter().filter(|&id| is_wanted(id)));
            games = self.read(sql!(page, last)).await?;
        }
        Ok(wanted)
    }

    /// Whether it was there. Its moves, chat, record and review go with it.
    pub async fn delete_game(&self, id: GameId) -> Result<bool, Refusal> {
        self.try_commit(vec![
            sql!("DELETE FROM games WHERE id = $1", id).must_change(),
        ])
        .await
    }

    pub async fn bans(&self, now: Timestamp) -> Result<Vec<BanRow>, Refusal> {
        let text = "SELECT network, expires, reason FROM bans
                    WHERE expires IS NULL OR expires > $1 ORDER BY network";
        self.read(sql!(text, now)).await
    }

    /// Bans that have ended are forgotten meanwhile.
    pub async fn ban(
        &self,
        (network, expires, reason): BanRow,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let text = "INSERT INTO bans VALUES ($1, $2, $3)
                    ON CONFLICT (network) DO UPDATE SET expires = $2, reason = $3";
        let forget = sql!("DELETE FROM bans WHERE expires <= $1", now);
        self.commit(vec![forget, sql!(text, network, expires, reason)])
            .await
    }

    /// Whether it was banned.
    pub async fn unban(&self, network: String) -> Result<bool, Refusal> {
        self.try_commit(vec![
            sql!("DELETE FROM bans WHERE network = $1", network).must_change(),
        ])
        .await
    }
}
