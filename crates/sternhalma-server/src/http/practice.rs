//! The rules without a stored game: lines, trees and puzzles. Nothing is kept about who has solved them.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use sternhalma_table::protocol::{
    Attempt, JudgedAttempt, Line, LineState, Puzzle, PuzzleHint, PuzzleList, Tree, WhichGame,
};
use sternhalma_table::puzzles;

use super::body::{Body, LineBody, Params, Upload};
use super::extract::{Caller, path};
use super::reply::{Json, Rejection, Reply};
use crate::app::App;
use crate::limits;
use crate::services::blocking;

/// Play moves from a position, and get the legal moves where they lead
///
/// Nothing is stored. A move that is refused is named by `ply` in the refusal's `args`.
#[utoipa::path(post, path = "/api/lines", request_body = Line, responses((status = 200, body = LineState)))]
pub async fn line(caller: Caller, Body(line): LineBody<Line>) -> Reply<Json<LineState>> {
    caller.charge(line.moves.as_ref().map_or(0, Vec::len) / limits::MOVES_PER_REQUEST)?;
    let play = move || Ok(LineState::from(&line.game()?));
    Ok(Json(blocking(play).await?))
}

/// Read a record as a tree of moves, with its variations and comments
///
/// Nothing is stored.
#[utoipa::path(post, path = "/api/trees", params(WhichGame),
    request_body(content = String, content_type = "text/plain"), responses((status = 200, body = Tree)))]
pub async fn tree(Params(which): Params<WhichGame>, Upload(bytes): Upload) -> Reply<Json<Tree>> {
    Ok(Json(blocking(move || Tree::read(&bytes, &which)).await?))
}

/// Write a tree of moves as a record
///
/// Nothing is stored. A move that is refused is named by `move` in the refusal's `args`.
#[utoipa::path(post, path = "/api/trees/record", request_body = Tree,
    responses((status = 200, body = String, content_type = "text/plain")))]
pub async fn tree_record(Body(tree): LineBody<Tree>) -> Reply<String> {
    Ok(blocking(move || tree.record()).await?)
}

/// The puzzle that the path names.
pub struct Numbered(&'static Puzzle);

impl FromRequestParts<Arc<App>> for Numbered {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Reply<Self> {
        Ok(Self(puzzles::find(&path::<String>(parts).await?)?))
    }
}

/// Every puzzle's kind and grade
#[utoipa::path(get, path = "/api/puzzles", responses((status = 200, body = PuzzleList)))]
pub async fn puzzles() -> Json<PuzzleList> {
    Json(puzzles::list())
}

/// A puzzle, with one of its solutions
#[utoipa::path(get, path = "/api/puzzles/{number}", responses((status = 200, body = Puzzle)))]
pub async fn puzzle(Numbered(puzzle): Numbered) -> Json<&'static Puzzle> {
    Json(puzzle)
}

/// Judge moves from a puzzle's position
///
/// Any solution that meets the target is accepted.
#[utoipa::path(post, path = "/api/puzzles/{number}/attempts", request_body = Attempt, responses((status = 200, body = JudgedAttempt)))]
pub async fn attempt(
    Numbered(puzzle): Numbered,
    Body(attempt): Body<Attempt>,
) -> Reply<Json<JudgedAttempt>> {
    Ok(Json(puzzle.attempt(&attempt)?))
}

/// The next move of a solution that keeps as much of an attempt as can be kept
#[utoipa::path(post, path = "/api/puzzles/{number}/hints", request_body = Attempt, responses((status = 200, body = PuzzleHint)))]
pub async fn puzzle_hint(
    caller: Caller,
    Numbered(puzzle): Numbered,
    Body(attempt): Body<Attempt>,
) -> Reply<Json<PuzzleHint>> {
    caller.charge(puzzle.target)?;
    Ok(Json(blocking(move || puzzle.hint(&attempt)).await?))
}
