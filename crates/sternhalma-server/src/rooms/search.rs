//! Doing a table's task: waiting for its time, and finding the move.

use sternhalma::Move;
use sternhalma_table::{Command, SeatKind, Table, Task, Timestamp, Work};
use tokio::time::sleep;

use crate::clock::now;
use crate::pool::{Pool, Priority};

/// Returns the command that completes the task, when it is due.
pub async fn work_on(
    task: Task,
    table: &Table,
    pool: &Pool,
    is_watched: impl FnOnce() -> bool,
) -> Option<Command> {
    sleep_until(task.start).await;
    let priority = match table.corners_of(SeatKind::Human).next() {
        Some(_) => Priority::Played,
        None if is_watched() => Priority::Watched,
        None => Priority::Unattended,
    };
    let turn = task.turn;
    let chosen = match task.work {
        Work::Flag => return Some(Command::Flag { turn }),
        Work::Pass => Move::Pass,
        Work::Search(level) => {
            pool.choose(
                table.id(),
                table.game().clone(),
                task.limits(level),
                priority,
            )
            .await?
        }
    };
    sleep_until(task.finish).await;
    Some(Command::ComputerMove { turn, chosen })
}

/// In a loop, because a timer does not follow the wall clock when that is set.
async fn sleep_until(time: Timestamp) {
    while now() < time {
        sleep(time.since(now())).await;
    }
}
