//! The one thread that writes. Whatever arrives during a commit shares the next one, and its sync.

use std::iter;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior};
use sternhalma_table::Refusal;
use tokio::sync::oneshot;

use super::schema;
use super::write::Write;
use crate::error::Error;
use crate::failure;

const GROUP: usize = 1024;
/// A busy server spaces its commits this far apart. A fast disk would otherwise be synced for
/// nearly every move, which wears it, and cloud disks ration their operations.
const SPACING: Duration = Duration::from_millis(5);
/// How many commits may come closer than that, so that a quiet server never waits.
const BURST: u32 = 50;

struct Commit {
    writes: Vec<Write>,
    done: oneshot::Sender<Result<(), Refusal>>,
}

enum Order {
    Commit(Commit),
    Close(oneshot::Sender<()>),
}

/// The queue has no bound of its own: a game has one commit in it at a time.
pub struct Writer(Sender<Order>);

impl Writer {
    pub fn start(db: Connection) -> Result<Self, Error> {
        let (sender, orders) = mpsc::channel();
        let thread = thread::Builder::new().name("store".to_owned());
        thread
            .spawn(move || work(db, &orders))
            .map_err(Error::Thread)?;
        Ok(Self(sender))
    }

    pub async fn commit(&self, writes: Vec<Write>) -> Result<(), Refusal> {
        let (done, result) = oneshot::channel();
        let _ = self.0.send(Order::Commit(Commit { writes, done }));
        result.await.unwrap_or_else(|_| Err(failure::closing()))
    }

    pub async fn close(&self) {
        let (done, closed) = oneshot::channel();
        let _ = self.0.send(Order::Close(done));
        let _ = closed.await;
    }
}

fn work(mut db: Connection, orders: &Receiver<Order>) {
    let mut rested = Instant::now();
    while let Ok(first) = orders.recv() {
        let now = Instant::now();
        rested = rested.max(now) + SPACING;
        thread::sleep((rested - now).saturating_sub(SPACING * BURST));
        let mut group = Vec::new();
        let mut closer = None;
        for order in iter::once(first).chain(orders.try_iter()).take(GROUP) {
            match order {
                Order::Commit(commit) => group.push(commit),
                Order::Close(done) => closer = Some(done),
            }
        }
        commit_group(&mut db, group);
        if let Some(done) = closer {
            drop(db);
            let _ = done.send(());
            return;
        }
    }
}

fn commit_group(db: &mut Connection, group: Vec<Commit>) {
    let is_shared = group.len() > 1;
    match transact(db, &group) {
        // One game's damaged page or oversized record must not cost the others their moves.
        Err(error) if is_shared && !is_busy(&error) => {
            group
                .into_iter()
                .for_each(|commit| commit_group(db, vec![commit]));
        }
        result => {
            let result = result.map_err(schema::refusal);
            for commit in group {
                let _ = commit.done.send(result.clone());
            }
        }
    }
}

fn is_busy(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseBusy)
}

fn transact(db: &mut Connection, group: &[Commit]) -> rusqlite::Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for write in group.iter().flat_map(|commit| &commit.writes) {
        write.execute(&transaction)?;
    }
    transaction.commit()
}
