//! What anyone may read of ratings: a profile, the leaderboard, and a game's. Only rated games are
//! ever listed, and those are between strangers.

use std::cmp::Reverse;
use std::time::Duration;

use serde::Serialize;
use sternhalma::{Corner, sort_few};
use sternhalma_table::{GameId, Name, PlayerId, Refusal, Table, Timestamp};
use utoipa::ToSchema;

use super::players;
use crate::clock::now;
use crate::glicko::{Pace, Rating, Score};
use crate::results;
use crate::store::Store;

const CHART_GAMES: u32 = 200;
const LISTED_GAMES: u32 = 10;
const LEADERS: usize = 50;
/// Whoever has not played for this long leaves the leaderboard, until they play again.
const ABSENCE: Duration = Duration::from_secs(90 * 24 * 3600);

#[derive(Serialize, ToSchema)]
pub struct Profile {
    name: Name,
    since: Timestamp,
    ratings: Ratings,
    /// The latest rated games, newest first.
    games: Vec<RatedGame>,
}

#[derive(Serialize, ToSchema)]
struct Ratings {
    live: ChartedRating,
    daily: ChartedRating,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Rating)]
struct RatingState {
    rating: i64,
    deviation: i64,
    games: u32,
    /// The deviation is over 110.
    provisional: bool,
}

#[derive(Serialize, ToSchema)]
struct ChartedRating {
    #[serde(flatten)]
    now: RatingState,
    /// After each of the latest games, oldest first.
    history: Vec<ChartPoint>,
}

#[derive(Serialize, ToSchema)]
struct ChartPoint {
    at: Timestamp,
    rating: i64,
}

#[derive(Serialize, ToSchema)]
struct RatedGame {
    /// Null once the game has been deleted.
    #[schema(required)]
    id: Option<GameId>,
    pace: Pace,
    ended: Timestamp,
    /// Null once that player has been deleted.
    #[schema(required)]
    opponent: Option<Name>,
    result: Score,
    change: i64,
}

#[derive(Serialize, ToSchema)]
pub struct Leaderboard {
    /// Best first, with provisional ratings after all others.
    live: Vec<Leader>,
    daily: Vec<Leader>,
}

#[derive(Serialize, ToSchema)]
struct Leader {
    name: Name,
    #[serde(flatten)]
    rating: RatingState,
}

#[derive(Serialize, ToSchema)]
pub struct GameRatings {
    /// Empty unless the game is rated.
    seats: Vec<SeatRating>,
}

#[derive(Serialize, ToSchema)]
struct SeatRating {
    corner: Corner,
    /// Before the result counted.
    rating: i64,
    provisional: bool,
    /// Null until the game is over, and if it was aborted.
    #[schema(required)]
    change: Option<i64>,
}

impl From<Rating> for RatingState {
    fn from(rating: Rating) -> Self {
        let rating = rating.at(now());
        Self {
            rating: rating.points(),
            deviation: rating.deviation_points(),
            games: rating.games,
            provisional: rating.is_provisional(),
        }
    }
}

pub async fn profile(store: &Store, name: &str) -> Result<Profile, Refusal> {
    profile_with(store, name, [CHART_GAMES, LISTED_GAMES]).await
}

pub async fn whole_profile(store: &Store, name: &Name) -> Result<Profile, Refusal> {
    profile_with(store, name.as_str(), [u32::MAX; 2]).await
}

async fn profile_with(
    store: &Store,
    name: &str,
    [charted, listed]: [u32; 2],
) -> Result<Profile, Refusal> {
    let (player, name, since) = players::find(store, name).await?;
    let mut games = Vec::new();
    let mut chart = async |pace| {
        let rating = store
            .rating(player, pace)
            .await?
            .ok_or_else(players::nobody)?;
        let latest = |count| rating.games.saturating_sub(count);
        let rows = store.rated_games(player, pace, latest(charted), latest(listed));
        let mut history = Vec::new();
        for (n, id, ended, opponent, result, was, became) in rows.await? {
            history.push(ChartPoint {
                at: ended,
                rating: became,
            });
            games.extend((n > latest(listed)).then_some(RatedGame {
                id,
                pace,
                ended,
                opponent,
                result,
                change: became - was,
            }));
        }
        let now = rating.into();
        Ok::<_, Refusal>(ChartedRating { now, history })
    };
    let ratings = Ratings {
        live: chart(Pace::Live).await?,
        daily: chart(Pace::Daily).await?,
    };
    games.sort_by_key(|game| Reverse(game.ended));
    games.truncate(listed as usize);
    Ok(Profile {
        name,
        since,
        ratings,
        games,
    })
}

pub async fn leaderboard(store: &Store) -> Result<Leaderboard, Refusal> {
    Ok(Leaderboard {
        live: leaders(store, Pace::Live).await?,
        daily: leaders(store, Pace::Daily).await?,
    })
}

async fn leaders(store: &Store, pace: Pace) -> Result<Vec<Leader>, Refusal> {
    let leader = |(name, rating): (Name, Rating)| Leader {
        name,
        rating: rating.into(),
    };
    let rows = store.leaders(pace, now() - ABSENCE, LEADERS, now()).await?;
    let mut leaders = Vec::from_iter(rows.into_iter().map(leader));
    // A rating may have become provisional since its last game.
    sort_few(&mut leaders, |it| {
        (it.rating.provisional, Reverse(it.rating.rating))
    });
    Ok(leaders)
}

pub async fn of_game(store: &Store, table: &Table) -> Result<GameRatings, Refusal> {
    let mut seats = Vec::new();
    let Some(pace) = results::rated_pace(table) else {
        return Ok(GameRatings { seats });
    };
    for seat in table.seats() {
        let Some(player) = seat.player_id() else {
            continue;
        };
        seats.extend(seat_rating(store, (table.id(), seat.corner), player, pace).await?);
    }
    Ok(GameRatings { seats })
}

async fn seat_rating(
    store: &Store,
    (game, corner): (GameId, Corner),
    player: PlayerId,
    pace: Pace,
) -> Result<Option<SeatRating>, Refusal> {
    // Read first, so that it is never one that this game's result is already in.
    let present = store.rating(player, pace).await?.map(RatingState::from);
    let counted = store.rating_change(game, player).await?;
    let counted = counted.map(|(was, provisional, became)| (was, provisional, Some(became - was)));
    let rating = counted.or(present.map(|it| (it.rating, it.provisional, None)));
    Ok(rating.map(|(rating, provisional, change)| SeatRating {
        corner,
        rating,
        provisional,
        change,
    }))
}
