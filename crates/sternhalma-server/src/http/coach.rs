//! Hints, analysis and reviews.

use sternhalma_table::protocol::{Analysis, AnalysisRequest, Hint, Judgement, Line, Review};
use sternhalma_table::study::{self, ToAnalyse, ToJudge};

use super::body::{Body, LineBody};
use super::extract::{Caller, InRoom};
use super::reply::{Json, Reply};
use crate::failure;
use crate::limits::{MOVES_PER_STUDY, stored};
use crate::services::blocking;

/// The engine's move, with a reason
///
/// It is for the seat to move. In a game with other people, the game must allow `hints`.
#[utoipa::path(post, path = "/api/games/{id}/hint", security(("token" = [])), responses((status = 200, body = Hint)))]
pub async fn hint(InRoom { caller, room, keys }: InRoom) -> Reply<Json<Hint>> {
    let table = room.table();
    table.may_hint(&keys)?;
    let hint = caller.study(move |host| study::hint(table.game(), host));
    Ok(Json(hint.await?.ok_or_else(failure::closing)?))
}

/// The best three moves where a line leads, and each player's chances there
#[utoipa::path(post, path = "/api/analysis", request_body = AnalysisRequest, responses((status = 200, body = Analysis)))]
pub async fn analysis(
    caller: Caller,
    Body(request): LineBody<AnalysisRequest>,
) -> Reply<Json<Analysis>> {
    let line = blocking(move || ToAnalyse::new(&request)).await?;
    Ok(Json(caller.study(move |host| line.search(host)).await?))
}

/// Judge the last move of a line
#[utoipa::path(post, path = "/api/judgements", request_body = Line, responses((status = 200, body = Judgement)))]
pub async fn judgement(caller: Caller, Body(line): LineBody<Line>) -> Reply<Json<Judgement>> {
    let last = blocking(move || ToJudge::new(&line)).await?;
    let judgement = caller.study(move |host| last.search(host));
    Ok(Json(judgement.await?.ok_or_else(failure::closing)?))
}

/// A game's review, as far as it has got
#[utoipa::path(get, path = "/api/games/{id}/review", responses((status = 200, body = Review)))]
pub async fn review(InRoom { caller, room, .. }: InRoom) -> Reply<Json<Review>> {
    let table = room.table();
    table.may_review()?;
    Ok(Json(caller.app.reviews.read(&table).await?))
}

/// Start a game's review, unless it is under way or complete
#[utoipa::path(post, path = "/api/games/{id}/review", responses((status = 200, body = Review)))]
pub async fn start_review(InRoom { caller, room, .. }: InRoom) -> Reply<Json<Review>> {
    let (table, reviews) = (room.table(), &caller.app.reviews);
    table.may_review()?;
    let charge = || {
        let (throttle, moves) = (&caller.app.throttle, table.ply());
        let place = throttle.begin_review(caller.client)?;
        throttle
            .studies
            .spend(caller.client, 1 + moves / MOVES_PER_STUDY)?;
        caller.charge_storage(moves * stored::REVIEWED_MOVE)?;
        Ok(place)
    };
    reviews.start(&table, charge).await?;
    Ok(Json(reviews.read(&table).await?))
}

/// Stop a game's review, and keep what it has found
#[utoipa::path(post, path = "/api/games/{id}/review/stop", security(("token" = [])), responses((status = 200, body = Review)))]
pub async fn stop_review(InRoom { caller, room, keys }: InRoom) -> Reply<Json<Review>> {
    let (table, reviews) = (room.table(), &caller.app.reviews);
    table.may_stop_review(&keys)?;
    reviews.stop(&table).await?;
    Ok(Json(reviews.read(&table).await?))
}
