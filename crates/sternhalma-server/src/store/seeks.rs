//! Seeks. One that has lapsed counts as gone, though its row may stay for a moment.

use sternhalma_table::{GameId, Name, PlayerId, Refusal, Timestamp};

use super::handle::Store;
use super::sql::{Statement, sql};
use crate::glicko::Pace;

/// It has the form of a game's.
pub type SeekId = GameId;

/// An open seek.
#[derive(Clone, Debug)]
pub struct Seek {
    pub id: SeekId,
    pub player: PlayerId,
    pub name: Name,
    pub terms: String,
    pub rating: i64,
    pub deviation: i64,
    pub made: Timestamp,
}

/// It conflicts unless the seek is still open.
pub fn take(id: SeekId, game: GameId, [now, kept_until]: [Timestamp; 2]) -> Statement {
    let text = "UPDATE seeks SET game = $2, expires = $4
                WHERE id = $1 AND game IS NULL AND expires > $3";
    sql!(text, id, game, now, kept_until).must_change()
}

pub fn withdraw_all(player: PlayerId, pace: Pace) -> Statement {
    let text = "DELETE FROM seeks WHERE player = $1 AND pace = $2 AND game IS NULL";
    sql!(text, player, pace)
}

impl Store {
    /// Returns false if the player already has one with these terms, or has `most`.
    pub async fn add_seek(
        &self,
        seek: &Seek,
        pace: Pace,
        expires: Timestamp,
        most: usize,
    ) -> Result<bool, Refusal> {
        let forget = "DELETE FROM seeks WHERE player = $1 AND expires <= $2";
        let add = sql!(
            "INSERT INTO seeks SELECT $2, id, $3, $4, $5, $6, $7, $8, NULL FROM players
             WHERE id = $1 AND (SELECT count(*) FROM seeks WHERE player = $1 AND game IS NULL) < $9
             ON CONFLICT DO NOTHING",
            seek.player,
            seek.id,
            &*seek.terms,
            pace,
            seek.rating,
            seek.deviation,
            seek.made,
            expires,
            most,
        );
        let writes = vec![sql!(forget, seek.player, seek.made), add.must_change()];
        self.try_commit(writes).await
    }

    /// Its player and its terms, when it lapses, and its game.
    pub async fn seek(
        &self,
        id: SeekId,
        now: Timestamp,
    ) -> Result<Option<(PlayerId, String, Timestamp, Option<GameId>)>, Refusal> {
        let text = "SELECT player, terms, expires, game FROM seeks WHERE id = $1 AND expires > $2";
        Ok(self.read(sql!(text, id, now)).await?.pop())
    }

    pub async fn renew_seek(&self, id: SeekId, expires: Timestamp) -> Result<(), Refusal> {
        let text = "UPDATE seeks SET expires = $2 WHERE id = $1 AND game IS NULL";
        self.commit(vec![sql!(text, id, expires)]).await
    }

    /// Whether it was the player's, and still open.
    pub async fn withdraw_seek(&self, id: SeekId, player: PlayerId) -> Result<bool, Refusal> {
        let text = "DELETE FROM seeks WHERE id = $1 AND player = $2 AND game IS NULL";
        (self.try_commit(vec![sql!(text, id, player).must_change()])).await
    }

    pub async fn newest_seeks(&self, now: Timestamp, count: usize) -> Result<Vec<Seek>, Refusal> {
        let text = "SELECT seeks.id, player, name, terms, rating, deviation, made
                    FROM seeks JOIN players ON players.id = player
                    WHERE game IS NULL AND expires > $1 AND name IS NOT NULL
                    ORDER BY made DESC LIMIT $2";
        self.read_seeks(sql!(text, now, count)).await
    }

    pub async fn seeks_of(&self, player: PlayerId, now: Timestamp) -> Result<Vec<Seek>, Refusal> {
        let text = "SELECT seeks.id, player, name, terms, rating, deviation, made
                    FROM seeks JOIN players ON players.id = player
                    WHERE player = $1 AND game IS NULL AND expires > $2 AND name IS NOT NULL
                    ORDER BY made DESC";
        self.read_seeks(sql!(text, player, now)).await
    }

    /// Those that have waited longest.
    pub async fn seeks_with(
        &self,
        terms: &str,
        now: Timestamp,
        count: usize,
    ) -> Result<Vec<Seek>, Refusal> {
        let text = "SELECT seeks.id, player, name, terms, rating, deviation, made
                    FROM seeks JOIN players ON players.id = player
                    WHERE terms = $1 AND game IS NULL AND expires > $2 AND name IS NOT NULL
                    ORDER BY made LIMIT $3";
        self.read_seeks(sql!(text, terms, now, count)).await
    }

    async fn read_seeks(&self, query: Statement) -> Result<Vec<Seek>, Refusal> {
        let seek = |(id, player, name, terms, rating, deviation, made)| Seek {
            id,
            player,
            name,
            terms,
            rating,
            deviation,
            made,
        };
        Ok(self.read(query).await?.into_iter().map(seek).collect())
    }

    /// The terms that several open seeks have, and how many have each.
    pub async fn shared_terms(&self) -> Result<Vec<(String, u32)>, Refusal> {
        let text = "SELECT terms, count(*) FROM seeks WHERE game IS NULL
                    GROUP BY terms HAVING count(*) > 1";
        self.read(sql!(text)).await
    }

    /// It reads first, so that an idle server does not write.
    pub async fn delete_lapsed_seeks(&self, now: Timestamp) -> Result<(), Refusal> {
        let first = sql!("SELECT min(expires) FROM seeks");
        let first: Option<Timestamp> = self.read(first).await?[0];
        if first.is_none_or(|expires| expires > now) {
            return Ok(());
        }
        (self.commit(vec![sql!("DELETE FROM seeks WHERE expires <= $1", now)])).await
    }
}
