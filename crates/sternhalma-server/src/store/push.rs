//! Subscriptions to Web Push, and the notifications that wait to be sent.

use sternhalma_table::{GameId, Refusal, Timestamp};

use super::handle::Store;
use super::sql::sql;

/// One device's, for one turn.
pub struct Notification {
    pub game: GameId,
    pub company: String,
    pub expires: Timestamp,
    /// How often a server has begun to send it.
    pub tries: u32,
    /// `None` if it has ended meanwhile.
    pub subscription: Option<String>,
    device: String,
    version: u32,
}

impl Store {
    pub async fn push_key(&self) -> Result<Option<Vec<u8>>, Refusal> {
        Ok(self.read(sql!("SELECT secret FROM push_key")).await?.pop())
    }

    /// Nothing happens if there is one already.
    pub async fn add_push_key(&self, secret: Vec<u8>) -> Result<(), Refusal> {
        let text = "INSERT INTO push_key VALUES (1, $1) ON CONFLICT DO NOTHING";
        self.commit(vec![sql!(text, secret)]).await
    }

    /// A browser has one endpoint, which follows whoever has signed in there last.
    pub async fn subscribe(
        &self,
        device: &str,
        endpoint: &str,
        details: String,
    ) -> Result<(), Refusal> {
        let take_over = "DELETE FROM subscriptions WHERE endpoint = $2 AND device <> $1";
        let add = "INSERT INTO subscriptions SELECT hash, $2, $3 FROM devices WHERE hash = $1
                   ON CONFLICT (device) DO UPDATE SET endpoint = $2, details = $3";
        let writes = vec![
            sql!(take_over, device, endpoint),
            sql!(add, device, endpoint, details),
        ];
        self.commit(writes).await
    }

    /// The device's endpoint.
    pub async fn subscription(&self, device: &str) -> Result<Option<String>, Refusal> {
        let text = "SELECT endpoint FROM subscriptions WHERE device = $1";
        Ok(self.read(sql!(text, device)).await?.pop())
    }

    pub async fn unsubscribe(&self, endpoint: &str) -> Result<(), Refusal> {
        let text = "DELETE FROM subscriptions WHERE endpoint = $1";
        self.commit(vec![sql!(text, endpoint)]).await
    }

    /// Those that have waited longest.
    pub async fn due_notifications(
        &self,
        now: Timestamp,
        count: usize,
    ) -> Result<Vec<Notification>, Refusal> {
        let text = "SELECT game, company, expires, tries, details, device, version
                    FROM notifications LEFT JOIN subscriptions USING (device)
                    WHERE due <= $1 ORDER BY due LIMIT $2";
        let notification =
            |(game, company, expires, tries, subscription, device, version)| Notification {
                game,
                company,
                expires,
                tries,
                subscription,
                device,
                version,
            };
        let rows = self.read(sql!(text, now, count)).await?;
        Ok(rows.into_iter().map(notification).collect())
    }

    /// Counts a try, and leaves the notification to this server until `due`. It returns false if
    /// another server has done so first, or the turn is over.
    pub async fn claim_notification(
        &self,
        it: &Notification,
        due: Timestamp,
    ) -> Result<bool, Refusal> {
        let text = "UPDATE notifications SET tries = $4 + 1, due = $5
                    WHERE game = $1 AND device = $2 AND version = $3 AND tries = $4";
        let claim = sql!(text, it.game, &*it.device, it.version, it.tries, due);
        self.try_commit(vec![claim.must_change()]).await
    }

    pub async fn postpone_notification(
        &self,
        it: &Notification,
        due: Timestamp,
    ) -> Result<(), Refusal> {
        let text = "UPDATE notifications SET due = $4
                    WHERE game = $1 AND device = $2 AND version = $3";
        (self.commit(vec![sql!(text, it.game, &*it.device, it.version, due)])).await
    }

    pub async fn delete_notification(&self, it: &Notification) -> Result<(), Refusal> {
        let text = "DELETE FROM notifications WHERE game = $1 AND device = $2 AND version = $3";
        (self.commit(vec![sql!(text, it.game, &*it.device, it.version)])).await
    }
}
