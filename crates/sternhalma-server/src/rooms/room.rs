//! One game in memory, through which every change passes on its way to the disk and then to the
//! sockets.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use parking_lot::Mutex;
use sternhalma::Corner;
use sternhalma_table::{ChatEntry, Command, ErrorCode, Keys, Refusal, Table, Task};
use tokio::sync::OwnedMutexGuard;
use tokio::task::AbortHandle;
use tokio::time::sleep;

use super::feed::{Feed, News, state_frame};
use super::search::find_move;
use crate::services::{Services, detached};
use crate::store::Write;

/// How long a computer waits to try again when its move could not be saved.
const RETRY: Duration = Duration::from_secs(1);
/// A crowd's comings and goings are announced together, or the messages would grow as its square.
const PRESENCE_DELAY: Duration = Duration::from_millis(100);

/// The table's task, and what is doing it.
type Running = Option<(Task, AbortHandle)>;

pub struct Room {
    pub(super) services: Arc<Services>,
    /// Held from the checking of a change to its broadcast, so changes come one at a time.
    writing: Arc<tokio::sync::Mutex<Running>>,
    /// Readers take this alone, and so never wait for a commit.
    pub(super) feed: Mutex<Feed>,
    touched: Mutex<Instant>,
}

/// A room that nobody else can change meanwhile.
pub(super) struct Locked {
    pub room: Arc<Room>,
    running: OwnedMutexGuard<Running>,
}

/// What a command came to.
pub struct Applied {
    /// The state just after it, as JSON.
    pub state: Bytes,
    pub seat: Option<Corner>,
    pub entries: Vec<ChatEntry>,
    pub(super) rematch: Option<Table>,
}

impl Room {
    pub(super) fn open(services: &Arc<Services>, table: Table) -> Arc<Self> {
        let room = Arc::new(Self {
            services: Arc::clone(services),
            writing: Arc::default(),
            feed: Mutex::new(Feed::new(Arc::new(table), services)),
            touched: Mutex::new(Instant::now()),
        });
        room.schedule(
            &mut room
                .writing
                .try_lock()
                .expect("nobody else has the room yet"),
        );
        room
    }

    pub fn table(&self) -> Arc<Table> {
        Arc::clone(&self.feed.lock().table)
    }

    /// The state as JSON.
    pub fn state(&self) -> Bytes {
        self.feed.lock().state()
    }

    pub(super) fn touch(&self) {
        *self.touched.lock() = Instant::now();
    }

    pub(super) fn idle_for(&self) -> Duration {
        self.touched.lock().elapsed()
    }

    pub(super) async fn lock(self: Arc<Self>) -> Locked {
        let running = Arc::clone(&self.writing).lock_owned().await;
        Locked {
            room: self,
            running,
        }
    }

    /// For the server's own commands, which concern no other game.
    pub(super) async fn apply_own(self: &Arc<Self>, command: Command) -> Result<(), Refusal> {
        let room = Arc::clone(self);
        detached(async move {
            room.lock()
                .await
                .apply(Vec::new(), &Keys::default(), command)
                .await
                .map(drop)
        })
        .await
    }

    pub(super) fn announce_presence(self: &Arc<Self>, feed: &mut Feed) {
        if feed.sockets.is_empty() || std::mem::replace(&mut feed.is_presence_due, true) {
            return;
        }
        let room = Arc::clone(self);
        tokio::spawn(async move {
            sleep(PRESENCE_DELAY).await;
            let mut feed = room.feed.lock();
            feed.is_presence_due = false;
            feed.send(News::Frame(feed.presence(&room.services)));
        });
    }

    fn schedule(self: &Arc<Self>, running: &mut Running) {
        let table = self.table();
        let task = table.next_task(self.services.up_since);
        if task == running.as_ref().map(|(task, _)| *task) {
            return;
        }
        if let Some((_, outdated)) = running.take() {
            outdated.abort();
        }
        let Some(task) = task else { return };
        let room = Arc::clone(self);
        let doing = tokio::spawn(async move {
            tokio::select! {
                () = room.run(task, &table) => {}
                () = room.services.closing() => {}
            }
        });
        *running = Some((task, doing.abort_handle()));
    }

    async fn run(self: &Arc<Self>, task: Task, table: &Table) {
        let is_watched = || !self.feed.lock().sockets.is_empty();
        let Some(chosen) = find_move(task, table, &self.services.pool, is_watched).await else {
            return tracing::error!(game = table.id().digest(), "the computer found no move");
        };
        while let Err(refusal) = self
            .apply_own(Command::ComputerMove {
                turn: task.turn,
                chosen,
            })
            .await
        {
            if !matches!(
                refusal.code(),
                ErrorCode::DiskFull | ErrorCode::StorageFailed
            ) {
                return tracing::debug!(game = table.id().digest(), %refusal, "a computer's move was not made");
            }
            sleep(RETRY).await;
        }
    }
}

impl Locked {
    /// Decides, stores and then publishes, so a refusal from the table or the disk leaves no trace.
    /// `series` is the rest of this game's series, if the command spans it.
    pub async fn apply(
        mut self,
        series: Vec<Locked>,
        keys: &Keys,
        command: Command,
    ) -> Result<Applied, Refusal> {
        let services = Arc::clone(&self.room.services);
        let rooms = series.iter().chain([&self]);
        let present: Vec<Keys> = rooms
            .map(|locked| locked.room.feed.lock().present())
            .collect();
        let context = services.context(present.iter().flat_map(Keys::iter).collect());

        let change = self.room.table().apply(keys, command, &context)?;
        let mut followers = Vec::new();
        if let Some(handover) = &change.handover {
            for locked in series {
                let follow = Command::Follow(handover.clone());
                followers.push((
                    locked
                        .room
                        .table()
                        .apply(&Keys::default(), follow, &context)?,
                    locked,
                ));
            }
        }
        let changes = followers.iter().map(|(change, _)| change).chain([&change]);
        services
            .store
            .commit(changes.flat_map(Write::all_of).collect())
            .await?;

        for (change, mut locked) in followers {
            locked.publish(change.table, &change.entries);
        }
        self.publish(change.table, &change.entries);
        Ok(Applied {
            state: self.room.state(),
            seat: change.seat,
            entries: change.entries,
            rematch: change.rematch,
        })
    }

    fn publish(&mut self, table: Table, entries: &[ChatEntry]) {
        let room = &self.room;
        if table.is_over() && !room.table().is_over() {
            tracing::info!(game = table.id().digest(), moves = table.ply(), "game over");
        }
        let state_frame = state_frame(&table, &room.services);
        let mut feed = room.feed.lock();
        if feed.publish(Arc::new(table), state_frame, entries) {
            room.announce_presence(&mut feed);
        }
        drop(feed);
        room.schedule(&mut self.running);
        room.touch();
    }
}
