//! Ratings, the games that made them, and aborts.

use std::time::Duration;

use sternhalma_table::{GameId, Name, PlayerId, Refusal, Timestamp};

use super::handle::Store;
use super::sql::{FromValue, Statement, Value, sql};
use crate::glicko::{Pace, Rating, Score};

const MILLION: f64 = 1e6;

impl From<Pace> for Value {
    fn from(pace: Pace) -> Self {
        match pace {
            Pace::Live => "live".into(),
            Pace::Daily => "daily".into(),
        }
    }
}

impl FromValue for Score {
    fn from_value(value: Value) -> Option<Self> {
        let halves = u32::from_value(value)? as usize;
        [Self::Loss, Self::Draw, Self::Win].get(halves).copied()
    }
}

fn millionths(rating: &Rating) -> [i64; 3] {
    [rating.rating, rating.deviation, rating.volatility].map(|it| (it * MILLION).round() as i64)
}

fn rating_of(
    (games, rating, deviation, volatility, as_of): (u32, i64, i64, i64, Timestamp),
) -> Rating {
    Rating {
        rating: rating as f64 / MILLION,
        deviation: deviation as f64 / MILLION,
        volatility: volatility as f64 / MILLION,
        games,
        as_of,
    }
}

pub(super) fn begin(player: PlayerId, first: Rating) -> [Statement; 2] {
    let [rating, deviation, volatility] = millionths(&first);
    let text = "INSERT INTO ratings VALUES ($1, $2, 0, $3, $4, $5, 0, 0)";
    [Pace::Live, Pace::Daily].map(|pace| sql!(text, player, pace, rating, deviation, volatility))
}

/// What a game did to one of its players.
pub struct Counted {
    pub player: PlayerId,
    pub pace: Pace,
    pub game: GameId,
    pub opponent: Option<PlayerId>,
    pub score: Score,
    pub was: Rating,
    pub became: Rating,
}

/// It conflicts if another game has been counted since the rating was read.
pub fn count(it: &Counted) -> [Statement; 2] {
    let [rating, deviation, volatility] = millionths(&it.became);
    let rate = sql!(
        "UPDATE ratings SET games = $3, rating = $4, deviation = $5, volatility = $6, played = $7,
             tier = $8
         WHERE player = $1 AND pace = $2 AND games = $3 - 1",
        it.player,
        it.pace,
        it.became.games,
        rating,
        deviation,
        volatility,
        it.became.as_of,
        2 - u32::from(it.became.is_provisional()),
    );
    let note = sql!(
        "INSERT INTO rated_games VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        it.player,
        it.pace,
        it.became.games,
        it.game,
        it.became.as_of,
        it.opponent,
        it.score as u32,
        it.was.points(),
        u32::from(it.was.is_provisional()),
        it.became.points(),
    );
    [rate.must_change(), note]
}

/// It also forgets those of the player's that are older than `memory`.
pub fn abort(player: PlayerId, time: Timestamp, memory: Duration) -> [Statement; 2] {
    let forget = "DELETE FROM aborts WHERE player = $1 AND ended < $2";
    let note = "INSERT INTO aborts SELECT id, $2 FROM players WHERE id = $1";
    [
        sql!(forget, player, time - memory),
        sql!(note, player, time),
    ]
}

/// Its number, id and end, the opponent, the result, and the rating before and after.
type RatedGameRow = (
    u32,
    Option<GameId>,
    Timestamp,
    Option<Name>,
    Score,
    i64,
    i64,
);

impl Store {
    pub async fn rating(&self, player: PlayerId, pace: Pace) -> Result<Option<Rating>, Refusal> {
        let text = "SELECT games, rating, deviation, volatility, played FROM ratings
                    WHERE player = $1 AND pace = $2";
        let row = self.read(sql!(text, player, pace)).await?.pop();
        Ok(row.map(rating_of))
    }

    /// Those after the first `skipped`, oldest first. The first `unnamed` have no opponent.
    pub async fn rated_games(
        &self,
        player: PlayerId,
        pace: Pace,
        skipped: u32,
        unnamed: u32,
    ) -> Result<Vec<RatedGameRow>, Refusal> {
        let text = "SELECT n, game, ended,
                        CASE WHEN n > $4 THEN (SELECT name FROM players WHERE id = opponent) END,
                        score, was, became
                    FROM rated_games WHERE player = $1 AND pace = $2 AND n > $3 ORDER BY n";
        self.read(sql!(text, player, pace, skipped, unnamed)).await
    }

    /// The rating before the game, whether that was provisional, and the rating after it.
    pub async fn rating_change(
        &self,
        game: GameId,
        player: PlayerId,
    ) -> Result<Option<(i64, bool, i64)>, Refusal> {
        let text = "SELECT was, provisional, became FROM rated_games
                    WHERE game = $1 AND player = $2";
        let row: Option<(_, u32, _)> = self.read(sql!(text, game, player)).await?.pop();
        Ok(row.map(|(was, provisional, became)| (was, provisional != 0, became)))
    }

    /// The best of those who have played since `time`, and are not suspended `now`.
    pub async fn leaders(
        &self,
        pace: Pace,
        time: Timestamp,
        count: usize,
        now: Timestamp,
    ) -> Result<Vec<(Name, Rating)>, Refusal> {
        let text = "SELECT name, games, rating, deviation, volatility, played
                    FROM (SELECT * FROM ratings WHERE pace = $1 AND tier > 0 AND played > $2
                          AND player NOT IN (SELECT player FROM suspensions
                                             WHERE coalesce(expires > $4, TRUE))
                          ORDER BY tier DESC, rating DESC LIMIT $3) AS best
                    JOIN players ON id = player WHERE name IS NOT NULL";
        let leader = |(name, games, rating, deviation, volatility, played)| {
            let rating = rating_of((games, rating, deviation, volatility, played));
            (name, rating)
        };
        let rows = self.read(sql!(text, pace, time, count, now)).await?;
        Ok(rows.into_iter().map(leader).collect())
    }

    /// Oldest first.
    pub async fn aborts(&self, player: PlayerId) -> Result<Vec<Timestamp>, Refusal> {
        let text = "SELECT ended FROM aborts WHERE player = $1 ORDER BY ended";
        self.read(sql!(text, player)).await
    }
}
