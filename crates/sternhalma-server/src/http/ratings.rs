//! The routes that read ratings.

use super::extract::{Caller, InRoom, Segment};
use super::reply::{Json, Reply};
use crate::club::profiles::{self, GameRatings, Leaderboard, Profile};

/// A player's ratings, and their latest rated games
#[utoipa::path(get, path = "/api/players/{name}", responses((status = 200, body = Profile)))]
pub async fn profile(caller: Caller, Segment(name): Segment) -> Reply<Json<Profile>> {
    let profile = profiles::profile(&caller.app.services.store, &name);
    Ok(Json(profile.await?))
}

/// The best players
#[utoipa::path(get, path = "/api/leaderboard", responses((status = 200, body = Leaderboard)))]
pub async fn leaderboard(caller: Caller) -> Reply<Json<Leaderboard>> {
    let leaderboard = profiles::leaderboard(&caller.app.services.store);
    Ok(Json(leaderboard.await?))
}

/// The ratings of a game's players, and what its result did to them
#[utoipa::path(get, path = "/api/games/{id}/ratings", responses((status = 200, body = GameRatings)))]
pub async fn game_ratings(InRoom { caller, room, .. }: InRoom) -> Reply<Json<GameRatings>> {
    let (store, table) = (&caller.app.services.store, room.table());
    Ok(Json(profiles::of_game(store, &table).await?))
}
