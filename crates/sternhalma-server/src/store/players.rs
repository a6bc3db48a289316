//! Players and their devices.

use std::collections::HashSet;

use sternhalma_table::{Name, PlayerId, Refusal, Timestamp};

use super::handle::Store;
use super::ratings;
use super::sql::{Statement, Value, sql};
use crate::glicko::Rating;

/// The hash of its token, and its label.
type NewDevice<'a> = (&'a str, &'a str);
type DeviceRow = (String, String, Timestamp, Timestamp, Option<String>);

/// It conflicts unless `recovery` is the hash of the player's code.
fn sign_in(
    (player, recovery): (PlayerId, &str),
    (hash, label): NewDevice,
    now: Timestamp,
) -> Statement {
    let text = "INSERT INTO devices SELECT $3, id, $4, $5, $5 FROM players
                WHERE id = $1 AND recovery = $2";
    sql!(text, player, recovery, hash, label, now).must_change()
}

impl Store {
    /// Returns false if the name is taken.
    pub async fn add_player(
        &self,
        (id, name, folded, recovery): (PlayerId, &Name, &str, &str),
        rating: Rating,
        device: NewDevice<'_>,
        now: Timestamp,
    ) -> Result<bool, Refusal> {
        let text = "INSERT INTO players VALUES ($2, $3, $1, $4, $5) ON CONFLICT DO NOTHING";
        let mut writes = vec![
            sql!(text, folded, id, name.as_str(), recovery, now).must_change(),
            sign_in((id, recovery), device, now),
        ];
        writes.extend(ratings::begin(id, rating));
        self.try_commit(writes).await
    }

    /// Also returns when they took the name.
    pub async fn player(
        &self,
        folded: &str,
    ) -> Result<Option<(PlayerId, Name, Timestamp)>, Refusal> {
        let text = "SELECT id, name, since FROM players WHERE folded = $1";
        Ok(self.read(sql!(text, folded)).await?.pop())
    }

    pub async fn set_recovery(&self, player: PlayerId, hash: &str) -> Result<(), Refusal> {
        let text = "UPDATE players SET recovery = $2 WHERE id = $1 AND name IS NOT NULL";
        self.commit(vec![sql!(text, player, hash)]).await
    }

    /// Returns false if the hash is not that of the player's code. They keep the `most` devices
    /// that were used last.
    pub async fn add_device(
        &self,
        (player, recovery): (PlayerId, &str),
        device: NewDevice<'_>,
        most: usize,
        now: Timestamp,
    ) -> Result<bool, Refusal> {
        let make_room = "DELETE FROM devices WHERE player = $1 AND hash NOT IN
                         (SELECT hash FROM devices WHERE player = $1 ORDER BY seen DESC LIMIT $2)";
        let add = sign_in((player, recovery), device, now);
        (self.try_commit(vec![add, sql!(make_room, player, most)])).await
    }

    /// Its player, their name, and when it was last seen.
    pub async fn device(&self, hash: &str) -> Result<Option<(PlayerId, Name, Timestamp)>, Refusal> {
        let text = "SELECT id, name, seen FROM devices JOIN players ON id = player
                    WHERE hash = $1 AND name IS NOT NULL";
        Ok(self.read(sql!(text, hash)).await?.pop())
    }

    pub async fn note_device(&self, hash: &str, seen: Timestamp) -> Result<(), Refusal> {
        let text = "UPDATE devices SET seen = $2 WHERE hash = $1";
        self.commit(vec![sql!(text, hash, seen)]).await
    }

    /// Those of these that are still signed in.
    pub async fn devices_among(&self, hashes: &[String]) -> Result<HashSet<String>, Refusal> {
        let text = "SELECT hash FROM devices WHERE hash = ANY($1)";
        let kept = self.read(sql!(text, Value::List(hashes.to_vec()))).await?;
        Ok(kept.into_iter().collect())
    }

    /// Each one's hash and label, when it was first and last seen, and its endpoint for Web Push.
    pub async fn devices_of(&self, player: PlayerId) -> Result<Vec<DeviceRow>, Refusal> {
        let text = "SELECT hash, label, since, seen, endpoint
                    FROM devices LEFT JOIN subscriptions ON device = hash
                    WHERE player = $1 ORDER BY since";
        self.read(sql!(text, player)).await
    }

    /// Whether the player had it.
    pub async fn delete_device(&self, player: PlayerId, hash: &str) -> Result<bool, Refusal> {
        let text = "DELETE FROM devices WHERE player = $1 AND hash = $2";
        (self.try_commit(vec![sql!(text, player, hash).must_change()])).await
    }

    /// Frees the name, and signs out every device. The servers then delete the rest.
    pub async fn retire_player(&self, player: PlayerId) -> Result<(), Refusal> {
        let writes = [
            "UPDATE players SET name = NULL, folded = NULL, recovery = NULL WHERE id = $1",
            "DELETE FROM devices WHERE player = $1",
            "DELETE FROM seeks WHERE player = $1",
        ];
        (self.commit(writes.map(|text| sql!(text, player)).into())).await
    }

    pub async fn retired_players(&self) -> Result<Vec<PlayerId>, Refusal> {
        (self.read(sql!("SELECT id FROM players WHERE folded IS NULL"))).await
    }

    /// Nothing happens while a game has yet to forget them.
    pub async fn delete_player(&self, player: PlayerId) -> Result<(), Refusal> {
        let text = "DELETE FROM players
                    WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM player_games WHERE player = $1)";
        self.commit(vec![sql!(text, player)]).await
    }
}
