//! Hints, analysis and reviews.

use axum::Json;
use sternhalma_table::protocol::{Analysis, AnalysisRequest, Hint, Judgement, Line, Review};
use sternhalma_table::study::{self, ToAnalyse, ToJudge};

use super::body::Body;
use super::extract::{Caller, InRoom};
use super::reply::Reply;
use crate::{failure, limits};

/// The engine's move, with a reason
///
/// It is for the seat to move. In a game with other people, the game must allow `hints`.
#[utoipa::path(post, path = "/api/games/{id}/hint", security(("token" = [])), responses((status = 200, body = Hint)))]
pub async fn hint(InRoom { caller, room, keys }: InRoom) -> Reply<Json<Hint>> {
    let table = room.table();
    table.may_hint(&keys)?;
    caller.charge_studies(1)?;
    let hint = caller
        .app
        .services
        .pool
        .study(move |host| study::hint(table.game(), host));
    Ok(Json(hint.await?.ok_or_else(failure::closing)?))
}

/// The best three moves where a line leads, and each player's chances there
#[utoipa::path(post, path = "/api/analysis", request_body = AnalysisRequest, responses((status = 200, body = Analysis)))]
pub async fn analysis(
    caller: Caller,
    Body(request): Body<AnalysisRequest>,
) -> Reply<Json<Analysis>> {
    caller.charge_studies(1)?;
    let line = ToAnalyse::new(&request)?;
    Ok(Json(
        caller
            .app
            .services
            .pool
            .study(move |host| line.search(host))
            .await?,
    ))
}

/// Judge the last move of a line
#[utoipa::path(post, path = "/api/judgements", request_body = Line, responses((status = 200, body = Judgement)))]
pub async fn judgement(caller: Caller, Body(line): Body<Line>) -> Reply<Json<Judgement>> {
    caller.charge_studies(1)?;
    let last = ToJudge::new(&line)?;
    let judgement = caller
        .app
        .services
        .pool
        .study(move |host| last.search(host));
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
    let charge = || caller.charge_studies(1 + table.ply() / limits::MOVES_PER_STUDY);
    reviews.start(&table, charge).await?;
    Ok(Json(reviews.read(&table).await?))
}

/// Stop a game's review, and keep what it has found
#[utoipa::path(post, path = "/api/games/{id}/review/stop", security(("token" = [])), responses((status = 200, body = Review)))]
pub async fn stop_review(InRoom { caller, room, keys }: InRoom) -> Reply<Json<Review>> {
    let (table, reviews) = (room.table(), &caller.app.reviews);
    table.may_stop_review(&keys)?;
    reviews.stop(&table).await;
    Ok(Json(reviews.read(&table).await?))
}
