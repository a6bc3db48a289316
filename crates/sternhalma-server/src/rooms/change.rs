//! A command on its way through a room: to the table, to the store, and then to the sockets.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sternhalma::Corner;
use sternhalma_table::{Change, ChatEntry, Command, Keys, Refusal, Table};
use tokio::time::sleep;

use super::frames::StateFrames;
use super::room::{Locked, Room};
use super::tasks::duty_of;
use crate::services::{Services, detached};
use crate::store::{Duty, Statement, writes};
use crate::{failure, results};

/// What a command came to.
pub struct Applied {
    /// The state just after it.
    pub state: Arc<StateFrames>,
    pub seat: Option<Corner>,
    pub entries: Vec<ChatEntry>,
    pub(super) rematch: Option<(Table, Duty)>,
}

/// A game as a room had it at one moment.
pub(super) struct Snapshot {
    pub table: Arc<Table>,
    pub revision: i64,
    present: Keys,
}

impl Snapshot {
    /// Also returns who is to do the next task, if that is a new one.
    pub fn writes(&self, change: &Change, services: &Services) -> (Vec<Statement>, Option<Duty>) {
        let task = |table: &Table| table.next_task(services.member.uptime());
        let duty =
            (task(&change.table) != task(&self.table)).then(|| duty_of(&change.table, services));
        (
            writes::change(&self.table, self.revision, change, duty),
            duty,
        )
    }
}

/// Repeats `attempt` for as long as other servers get in first.
pub async fn until_stored<T, F>(mut attempt: impl FnMut() -> F) -> Result<T, Refusal>
where
    F: Future<Output = Result<Option<T>, Refusal>>,
{
    let began = Instant::now();
    loop {
        match attempt().await? {
            Some(stored) => return Ok(stored),
            None if began.elapsed() > failure::LONGEST_WAIT => return Err(failure::late()),
            // Or two servers could keep in step, with the same one always first.
            None if rand::random() => sleep(Duration::from_millis(1)).await,
            None => {}
        }
    }
}

impl Room {
    pub(super) fn snapshot(&self) -> Snapshot {
        let feed = self.feed.lock();
        Snapshot {
            table: Arc::clone(&feed.table),
            revision: feed.revision,
            present: feed.present(),
        }
    }

    /// For a command that concerns no other game.
    pub(super) async fn apply(
        self: &Arc<Self>,
        keys: &Keys,
        command: &Command,
    ) -> Result<Applied, Refusal> {
        until_stored(|| async { self.lock().await?.attempt(&[], keys, command).await }).await
    }

    /// For the server's own commands, which outlast the task that gives them.
    pub(super) async fn apply_own(self: &Arc<Self>, command: Command) -> Result<(), Refusal> {
        let room = Arc::clone(self);
        detached(async move { room.apply(&Keys::default(), &command).await.map(drop) }).await
    }
}

impl Locked<'_> {
    /// Decides, stores and then publishes, so a refusal from the table or the disk leaves no trace.
    /// `series` is the rest of this game's series, if the command spans it. It returns `None` if one
    /// of the games had changed.
    pub async fn attempt(
        &mut self,
        series: &[Snapshot],
        keys: &Keys,
        command: &Command,
    ) -> Result<Option<Applied>, Refusal> {
        let services = &*self.room.services;
        services.member.catch_up(&services.store).await?;
        self.follow_uptime();
        let mut may_be_behind = services.store.is_shared();
        let (own, change, context) = loop {
            let own = self.room.snapshot();
            let present = series.iter().chain([&own]).flat_map(|it| it.present.iter());
            let context = services.context(present.collect());
            match own.table.apply(keys, command.clone(), &context) {
                Ok(change) => break (own, change, context),
                // The sender may have seen a change that has not reached this server.
                Err(_) if std::mem::take(&mut may_be_behind) => Box::pin(self.reload()).await?,
                Err(refusal) => return Err(refusal),
            }
            if command.spans_series() && self.room.table().rematch() != own.table.rematch() {
                return Ok(None);
            }
        };

        let (mut statements, duty) = own.writes(&change, services);
        let rematch = change
            .rematch
            .map(|table| (duty_of(&table, services), table));
        if let Some((duty, table)) = &rematch {
            statements.extend(writes::create(table, *duty));
        }
        let has_ended = change.table.is_over() && !own.table.is_over();
        if has_ended {
            statements.extend(Box::pin(results::writes(&services.store, &change.table)).await?);
        }
        if let Some(handover) = &change.handover {
            for other in series {
                let follow = Command::Follow(handover.clone());
                let change = other.table.apply(&Keys::default(), follow, &context)?;
                statements.extend(other.writes(&change, services).0);
            }
        }
        if !services.store.try_commit(statements).await? {
            Box::pin(self.reload()).await?;
            return Ok(None);
        }

        let game = change.table.id();
        services.store.announce(game);
        if has_ended {
            tracing::info!(
                game = game.digest(),
                moves = change.table.ply(),
                "game over"
            );
        }
        if let Some(duty) = duty {
            self.writing.worker = duty.worker;
        }
        self.publish(change.table, own.revision + 1, &change.entries);
        self.room.touch();
        Ok(Some(Applied {
            state: Arc::clone(&self.room.feed.lock().state),
            seat: change.seat,
            entries: change.entries,
            rematch: rematch.map(|(duty, table)| (table, duty)),
        }))
    }
}
