//! Who does a table's task, and doing it. The server that stores a change takes the task that
//! follows. A distant one is left for any server to claim when it is near.

use std::sync::Arc;
use std::time::Duration;

use sternhalma_table::{Refusal, Table, Task};
use tokio::time::sleep;

use super::room::{Locked, Room};
use super::search::work_on;
use crate::clock::now;
use crate::failure;
use crate::services::Services;
use crate::store::{Duty, ServerId, writes};

/// A task that begins later than this keeps no room in memory.
const NEAR: Duration = Duration::from_secs(60);
/// How long a computer waits to try again when its move could not be saved.
const RETRY: Duration = Duration::from_secs(1);

pub fn duty_of(table: &Table, services: &Services) -> Duty {
    let wake_at = table
        .next_task(services.member.uptime())
        .map(|task| task.start);
    let worker = match wake_at {
        Some(start) if start <= now() + NEAR => services.member.id,
        _ => ServerId::NONE,
    };
    Duty { wake_at, worker }
}

impl Room {
    /// Whether this server is doing the task, or is about to change the game.
    pub(super) fn is_busy(self: &Arc<Self>) -> bool {
        let is_running = |locked: Locked| {
            let running = locked.writing.running.as_ref();
            running.is_some_and(|(_, doing)| !doing.is_finished())
        };
        self.try_lock().is_none_or(is_running)
    }

    async fn run(self: &Arc<Self>, task: Task, table: &Table) {
        let is_watched = || {
            let feed = self.feed.lock();
            !feed.sockets.is_empty() || feed.elsewhere.watchers > 0
        };
        let Some(command) = work_on(task, table, &self.services.pool, is_watched).await else {
            return tracing::error!(game = table.id().digest(), "the computer found no move");
        };
        while let Err(refusal) = self.apply_own(command.clone()).await {
            if !failure::is_passing(&refusal) {
                return tracing::debug!(game = table.id().digest(), %refusal, "a task's answer was refused");
            }
            sleep(RETRY).await;
        }
    }
}

impl Locked<'_> {
    /// Takes the task if it is still with `worker`.
    pub async fn claim(&mut self, worker: ServerId) -> Result<(), Refusal> {
        let services = &*self.room.services;
        let (table, revision) = {
            let feed = self.room.feed.lock();
            (Arc::clone(&feed.table), feed.revision)
        };
        let duty = duty_of(&table, services);
        let assign = writes::assign(table.id(), revision, worker, duty);
        if services.store.try_commit(vec![assign]).await? {
            self.writing.worker = duty.worker;
            self.schedule();
        }
        Ok(())
    }

    /// Begins the table's task if it is this server's, and ends any other.
    pub fn schedule(&mut self) {
        let (room, table) = (Arc::clone(self.room), self.room.table());
        let member = &room.services.member;
        let is_ours = self.writing.worker == member.id;
        let task = is_ours.then(|| table.next_task(member.uptime())).flatten();
        let running = &mut self.writing.running;
        if let Some((begun, doing)) = running
            && task == Some(*begun)
            && !doing.is_finished()
        {
            return;
        }
        if let Some((_, outdated)) = running.take() {
            outdated.abort();
        }
        let Some(task) = task else { return };
        let doing = tokio::spawn(async move {
            tokio::select! {
                () = room.run(task, &table) => {}
                () = room.services.closing() => {}
            }
        });
        *running = Some((task, doing.abort_handle()));
    }
}
