//! The puzzles. The server keeps nothing about who has solved them.

use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use sternhalma::Route;

use super::extract::{Body, path};
use super::lines::replay;
use crate::lobby::Lobby;
use crate::protocol::{Attempt, ErrorCode, JudgedAttempt, LineState, Puzzle, PuzzleList};
use crate::puzzles::{TASKS, Task};
use crate::refusal::Refusal;

/// Far more than any puzzle takes.
const ATTEMPT_MOVES: usize = 100;

/// The puzzle that the path names.
pub struct Numbered(&'static Task);

impl FromRequestParts<Arc<Lobby>> for Numbered {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<Lobby>) -> Result<Self, Refusal> {
        let number = path::<String>(parts).await?.parse::<usize>().ok();
        let task = number.and_then(|number| TASKS.get(number.checked_sub(1)?));
        task.map(Self).ok_or_else(|| {
            let message = format!("the puzzles are numbered from 1 to {}", TASKS.len());
            Refusal::new(ErrorCode::NotFound, message)
        })
    }
}

/// Every puzzle's kind and grade
#[utoipa::path(get, path = "/api/puzzles", operation_id = "puzzles", responses((status = 200, body = PuzzleList)))]
pub async fn list() -> Json<PuzzleList> {
    let puzzles = TASKS.iter().map(|task| task.entry).collect();
    Json(PuzzleList { puzzles })
}

/// A puzzle, with one of its solutions
#[utoipa::path(get, path = "/api/puzzles/{number}", params(("number" = usize, Path)), responses((status = 200, body = Puzzle)))]
pub async fn puzzle(Numbered(task): Numbered) -> Json<Puzzle> {
    Json(Puzzle {
        number: task.entry.number,
        kind: task.entry.kind,
        grade: task.entry.grade,
        position: task.position.to_string(),
        target: task.target,
        solution: task.solution.iter().map(Route::to_string).collect(),
    })
}

/// Judge moves from a puzzle's position
///
/// Any solution that meets the target is accepted.
#[utoipa::path(post, path = "/api/puzzles/{number}/attempts", params(("number" = usize, Path)), request_body = Attempt, responses((status = 200, body = JudgedAttempt)))]
pub async fn attempt(
    Numbered(task): Numbered,
    Body(Attempt { moves }): Body<Attempt>,
) -> Result<Json<JudgedAttempt>, Refusal> {
    let moves = moves.unwrap_or_default();
    if moves.len() > ATTEMPT_MOVES {
        let message = format!("an attempt has at most {ATTEMPT_MOVES} moves");
        return Err(Refusal::new(ErrorCode::GameTooLong, message).with("limit", ATTEMPT_MOVES));
    }
    let game = replay(task.position, &moves)?;
    Ok(Json(JudgedAttempt {
        result: task.judge(&game),
        line: LineState::from(&game),
    }))
}
