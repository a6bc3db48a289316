//! The refusals that are the server's own fault, and what the log says of them.

use std::fmt::Display;

use sternhalma_table::{ErrorCode, GameId, Refusal};
use tokio::task::JoinError;

pub fn closing() -> Refusal {
    Refusal::new(ErrorCode::Closing, "the server is stopping")
}

pub fn damaged(game: GameId, cause: impl Display) -> Refusal {
    tracing::error!(game = game.digest(), %cause, "a stored game is damaged");
    let message = format!("this game is damaged in the server's database: {cause}");
    Refusal::new(ErrorCode::Damaged, message)
}

pub fn task_failed(error: JoinError) -> Refusal {
    tracing::error!(%error, "a task failed");
    Refusal::new(ErrorCode::Internal, "the server failed; its log says why")
}
