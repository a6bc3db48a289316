//! Telling the other servers which games have changed.
//!
//! A commit that notifies locks all others out, so notices go in batches, after their commits, on a
//! connection of their own. They are never replayed, and so serve only to be quicker than polling.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use sternhalma_table::GameId;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};
use tokio_postgres::types::Type;

use super::connection::{Connector, Fault, patiently};

/// A notice holds under 8,000 bytes.
const BATCH: usize = 500;
const SPACING: Duration = Duration::from_millis(3);
/// A connection that has been quiet for this long is tried, since a dead one hears nothing.
const QUIET: Duration = Duration::from_secs(5);
const RETRY: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Tray {
    games: Mutex<HashSet<GameId>>,
    filled: Notify,
}

impl Tray {
    fn add(&self, games: impl IntoIterator<Item = GameId>) {
        self.games.lock().extend(games);
        self.filled.notify_one();
    }

    async fn take(&self) -> Vec<GameId> {
        self.filled.notified().await;
        self.games.lock().drain().collect()
    }
}

#[derive(Default)]
pub struct Notices {
    incoming: Tray,
    outgoing: Tray,
    closed: Notify,
}

impl Notices {
    pub fn start(connector: Connector) -> Arc<Self> {
        let notices = Arc::new(Self::default());
        let own = Arc::clone(&notices);
        tokio::spawn(async move {
            let keep_exchanging = async {
                loop {
                    // Whatever else uses the database logs its absence.
                    let _ = own.exchange(&connector).await;
                    sleep(RETRY).await;
                }
            };
            tokio::select! {
                () = keep_exchanging => {}
                () = own.closed.notified() => {}
            }
        });
        notices
    }

    pub fn announce(&self, game: GameId) {
        self.outgoing.add([game]);
    }

    pub async fn announced(&self) -> Vec<GameId> {
        self.incoming.take().await
    }

    pub fn close(&self) {
        self.closed.notify_one();
    }

    /// Returns when the connection fails.
    async fn exchange(self: &Arc<Self>, connector: &Connector) -> Result<(), Fault> {
        // Every listener hears each notice, so a sender signs its own to know them.
        let signature = format!("{:x} ", rand::random::<u64>());
        let (notices, own) = (Arc::clone(self), signature.clone());
        let hear = move |notice: tokio_postgres::Notification| {
            if !notice.payload().starts_with(&own) {
                let games = notice.payload().split(' ').skip(1);
                notices.incoming.add(games.filter_map(|id| id.parse().ok()));
            }
        };
        let mut connection = connector.connect(hear).await?;
        // Only a failure ends this, and then no goodbye is waited for.
        connection.is_broken = true;
        let client = &connection.client;
        patiently(client.batch_execute("SET synchronous_commit = off; LISTEN sternhalma")).await?;
        let notify = client.prepare_typed("SELECT pg_notify('sternhalma', $1)", &[Type::TEXT]);
        let notify = patiently(notify).await?;
        loop {
            let Ok(games) = timeout(QUIET, self.outgoing.take()).await else {
                patiently(client.batch_execute("")).await?;
                continue;
            };
            for batch in games.chunks(BATCH) {
                let ids = Vec::from_iter(batch.iter().map(GameId::as_str)).join(" ");
                patiently(client.execute(&notify, &[&format!("{signature}{ids}")])).await?;
            }
            sleep(SPACING).await;
        }
    }
}
