//! The refusals that are the server's own fault, and what the log says of them.

use std::fmt::Display;
use std::time::Duration;

use sternhalma_table::{ErrorCode, GameId, Refusal};
use tokio::task::JoinError;

/// How long a request waits behind others that are waiting for the database.
pub const LONGEST_WAIT: Duration = Duration::from_secs(8);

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

pub fn outcome_unknown(cause: impl Display) -> Refusal {
    tracing::error!(%cause, "the database did not confirm a commit");
    let message = "the database did not confirm this, so it may or may not have been saved; \
                   read the game to find out";
    Refusal::new(ErrorCode::OutcomeUnknown, message)
}

pub fn late() -> Refusal {
    let message = "the server's database is too slow just now, so this was not saved; try again";
    Refusal::new(ErrorCode::StorageFailed, message)
}

pub async fn unless_late<T>(turn: impl Future<Output = T>) -> Result<T, Refusal> {
    let turn = tokio::time::timeout(LONGEST_WAIT, turn).await;
    turn.map_err(|_| late())
}

/// Whether the store may do better if it is asked again.
pub fn is_passing(refusal: &Refusal) -> bool {
    use ErrorCode::{DiskFull, OutcomeUnknown, StorageFailed};
    matches!(refusal.code(), DiskFull | StorageFailed | OutcomeUnknown)
}
