//! The servers that share a database, and who is connected through each.

use std::collections::HashMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sternhalma_table::protocol::to_json;
use sternhalma_table::{GameId, Key, Refusal, Timestamp, Uptime};

use super::handle::Store;
use super::sql::sql;
use super::writes::ServerId;

/// Those who are connected to a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Visitors {
    /// Of its seats and its host.
    pub keys: Vec<Key>,
    pub watchers: usize,
}

impl Visitors {
    /// Rows that cannot be read count as nobody, since they soon give way to others.
    pub(super) fn of_all(rows: Option<String>) -> Self {
        let Some(rows) = rows else {
            return Self::default();
        };
        let all: Vec<Self> = serde_json::from_str(&format!("[{rows}]")).unwrap_or_default();
        Self {
            watchers: all.iter().map(|it| it.watchers).sum(),
            keys: all.into_iter().flat_map(|it| it.keys).collect(),
        }
    }
}

/// The time for which a server counts as alive, by the database's clock.
#[derive(Clone, Copy)]
pub struct Lease {
    pub expires: Timestamp,
    pub uptime: Uptime,
}

/// Enough of a stored game to tell whether a server's copy is out of date.
pub struct Stamp {
    pub revision: i64,
    pub here: Visitors,
    pub elsewhere: Visitors,
}

impl Store {
    /// If no server's lease has lasted until now, the site has been down. Only for a shared store.
    pub async fn renew_lease(&self, server: ServerId, length: Duration) -> Result<Lease, Refusal> {
        let text = "WITH site AS (
                        SELECT now, (SELECT max(up_since) FROM servers WHERE expires > now) AS since
                        FROM CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT) AS now
                    ), counted AS (
                        INSERT INTO uptime SELECT 1, now, 0 FROM site
                        ON CONFLICT (id) DO UPDATE
                        SET seen = greatest(uptime.seen, excluded.seen),
                            downtime = uptime.downtime + CASE WHEN (SELECT since FROM site) IS NULL
                                THEN greatest(excluded.seen - uptime.seen, 0) ELSE 0 END
                        RETURNING downtime
                    )
                    INSERT INTO servers SELECT $1, now + $2, coalesce(since, now) FROM site, counted
                    ON CONFLICT (id) DO UPDATE
                    SET expires = excluded.expires, up_since = excluded.up_since
                    RETURNING expires, up_since, (SELECT downtime FROM counted)";
        let rows = self.read(sql!(text, server, length.as_millis() as i64));
        let (expires, since, downtime): (_, _, i64) = rows.await?[0];
        let uptime = Uptime {
            since,
            downtime_ms: u64::try_from(downtime).ok(),
        };
        Ok(Lease { expires, uptime })
    }

    /// When a server was last known to be up, and for how many milliseconds none had been by then.
    pub async fn last_up(&self) -> Result<Option<(Timestamp, i64)>, Refusal> {
        Ok(self
            .read(sql!("SELECT seen, downtime FROM uptime"))
            .await?
            .pop())
    }

    /// For a server that is alone. The lease of any other does this.
    pub async fn note_up(&self, now: Timestamp, downtime_ms: i64) -> Result<(), Refusal> {
        let text = "INSERT INTO uptime VALUES (1, $1, $2)
                    ON CONFLICT (id) DO UPDATE SET seen = $1, downtime = $2";
        self.commit(vec![sql!(text, now, downtime_ms)]).await
    }

    /// The earliest time at which any game has a task.
    pub async fn first_wake(&self) -> Result<Option<Timestamp>, Refusal> {
        let text = "SELECT wake_at FROM games WHERE wake_at IS NOT NULL ORDER BY wake_at LIMIT 1";
        Ok(self.read(sql!(text)).await?.pop())
    }

    /// Gives up the work and the visitors of `server`, and of those whose leases ended by `time`.
    pub async fn end_leases(&self, server: ServerId, time: Timestamp) -> Result<(), Refusal> {
        let text = "DELETE FROM servers WHERE id = $1 OR expires < $2";
        self.commit(vec![sql!(text, server, time)]).await
    }

    pub async fn set_visitors(
        &self,
        game: GameId,
        server: ServerId,
        visitors: &Visitors,
    ) -> Result<(), Refusal> {
        let set = "INSERT INTO presence SELECT id, $2, $3 FROM games WHERE id = $1
                   ON CONFLICT (game, server) DO UPDATE SET visitors = $3";
        let clear = "DELETE FROM presence WHERE game = $1 AND server = $2";
        let write = match *visitors == Visitors::default() {
            true => sql!(clear, game, server),
            false => sql!(set, game, server, to_json(visitors)),
        };
        self.commit(vec![write]).await
    }

    /// For each game, those who were connected through servers that are gone.
    pub async fn stranded_visitors(&self) -> Result<Vec<(GameId, Visitors)>, Refusal> {
        let text = "SELECT game, string_agg(visitors, ',') FROM presence
                    WHERE server NOT IN (SELECT id FROM servers) GROUP BY game";
        let rows = self.read(sql!(text)).await?.into_iter();
        Ok(rows
            .map(|(game, all)| (game, Visitors::of_all(all)))
            .collect())
    }

    pub async fn forget_stranded_visitors(&self, game: GameId) -> Result<(), Refusal> {
        let text = "DELETE FROM presence
                    WHERE game = $1 AND server NOT IN (SELECT id FROM servers)";
        self.commit(vec![sql!(text, game)]).await
    }

    /// A game that has been deleted has none.
    pub async fn stamps(
        &self,
        games: &[GameId],
        reader: ServerId,
    ) -> Result<HashMap<GameId, Stamp>, Refusal> {
        let text = "SELECT id, revision,
                        string_agg(visitors, ',') FILTER (WHERE server = $2),
                        string_agg(visitors, ',' ORDER BY server) FILTER (WHERE server <> $2)
                    FROM games LEFT JOIN presence ON game = id WHERE id = ANY($1) GROUP BY id";
        let stamp = |(id, revision, here, elsewhere)| {
            let [here, elsewhere] = [here, elsewhere].map(Visitors::of_all);
            (
                id,
                Stamp {
                    revision,
                    here,
                    elsewhere,
                },
            )
        };
        let rows = self.read(sql!(text, games, reader)).await?;
        Ok(rows.into_iter().map(stamp).collect())
    }
}
