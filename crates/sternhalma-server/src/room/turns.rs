//! The turns in which the server moves unasked: a computer's, and a person's against the clock.

use std::sync::Arc;
use std::time::Duration;

use sternhalma::Move;
use sternhalma_engine::Level;
use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep, sleep_until};

use super::Room;
use crate::clock::{self, Timestamp};
use crate::pool::Priority;
use crate::protocol::ErrorCode;
use crate::refusal::Refusal;
use crate::table::{STAND_IN_LEVEL, Table};

/// How long a computer waits to try again when its move could not be saved.
const RETRY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
struct Awaited {
    ply: usize,
    /// `None` for a person.
    level: Option<u8>,
}

#[derive(Clone, Copy, Default)]
pub struct Turn {
    /// Tells this turn from one at the same ply before a take-back.
    serial: u64,
    awaited: Option<Awaited>,
    deadline: Option<Timestamp>,
}

impl Turn {
    pub fn deadline(&self) -> Option<Timestamp> {
        self.deadline
    }
}

#[derive(Default)]
pub struct Turns {
    current: Turn,
    task: Option<AbortHandle>,
}

impl Turns {
    /// The turn at `table`. A change that leaves the same seat to move, such as an offer, restarts
    /// neither its clock nor its search.
    pub fn after(&self, table: &Table) -> Turn {
        let awaited = table.seat_awaiting_server().map(|seat| Awaited {
            ply: table.ply(),
            level: seat.level,
        });
        if awaited == self.current.awaited {
            return self.current;
        }
        let seconds = table
            .options
            .move_seconds
            .filter(|_| awaited.is_some_and(|seat| seat.level.is_none()));
        let deadline = seconds.map(|seconds| clock::now() + i64::from(seconds) * 1000);
        Turn {
            serial: self.current.serial + 1,
            awaited,
            deadline,
        }
    }

    pub fn begin(&mut self, turn: Turn, room: &Arc<Room>, table: &Arc<Table>) {
        if std::mem::replace(&mut self.current, turn).serial == turn.serial {
            return;
        }
        if let Some(task) = self.task.take() {
            task.abort();
        }
        let Some(Awaited { level, .. }) = turn.awaited else {
            return;
        };
        let (room, table) = (Arc::clone(room), Arc::clone(table));
        let task = tokio::spawn(async move {
            tokio::select! {
                () = room.take_turn(turn.serial, &table, level) => {}
                () = room.lobby.closing() => {}
            }
        });
        self.task = Some(task.abort_handle());
    }
}

impl Room {
    async fn take_turn(self: &Arc<Self>, serial: u64, table: &Table, level: Option<u8>) {
        let earliest = Instant::now() + Duration::from_millis(table.options.pace_ms.into());
        if level.is_none() {
            sleep(Duration::from_secs(
                table.options.move_seconds.unwrap_or(0).into(),
            ))
            .await;
        }
        let level = Level::new(level.unwrap_or(STAND_IN_LEVEL)).unwrap_or(Level::NEWCOMER);
        let Some(chosen) = self
            .lobby
            .pool
            .choose(table.game.clone(), level, self.priority(table))
            .await
        else {
            return tracing::error!(game = table.id, "the computer found no move");
        };
        sleep_until(earliest).await;
        while let Err(refusal) = self.play_in_turn(serial, chosen).await {
            if !matches!(
                refusal.code(),
                ErrorCode::DiskFull | ErrorCode::StorageFailed
            ) {
                return tracing::debug!(game = table.id, %refusal, "a computer's move was not made");
            }
            sleep(RETRY).await;
        }
    }

    fn priority(&self, table: &Table) -> Priority {
        match (table.has_people(), self.feed.lock().is_watched()) {
            (true, _) => Priority::Played,
            (false, true) => Priority::Watched,
            (false, false) => Priority::Unattended,
        }
    }

    async fn play_in_turn(self: &Arc<Self>, serial: u64, chosen: Move) -> Result<(), Refusal> {
        let changed =
            self.change_in_turn(move |draft, turns| match turns.current.serial == serial {
                true => draft.play_by_computer(chosen),
                false => Err(Refusal::new(
                    ErrorCode::StaleVersion,
                    "the game has moved on",
                )),
            });
        changed.await.map(drop)
    }
}
