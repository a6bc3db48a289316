//! The one thread that writes. Whatever arrives during a commit shares the next one, and its sync.

use std::iter;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use tokio::sync::oneshot;

use super::{adapter, schema};
use crate::error::Error;
use crate::failure;
use crate::store::commit::{Commit, Fate};

const GROUP: usize = 1024;
/// A busy server spaces its commits this far apart. A fast disk would otherwise be synced for
/// nearly every move, which wears it, and cloud disks ration their operations.
const SPACING: Duration = Duration::from_millis(5);
/// How many commits may come closer than that, so that a quiet server never waits.
const BURST: u32 = 50;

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

    pub fn submit(&self, commit: Commit) {
        let _ = self.0.send(Order::Commit(commit));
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
        let mut groups = vec![group];
        while let Some(group) = groups.pop() {
            groups.extend(transact(&mut db, &group).settle(group));
        }
        if let Some(done) = closer {
            drop(db);
            let _ = done.send(());
            return;
        }
    }
}

fn transact(db: &mut Connection, group: &[Commit]) -> Fate {
    let transaction = match db.transaction_with_behavior(TransactionBehavior::Immediate) {
        Ok(transaction) => transaction,
        Err(error) => return Fate::All(Err(schema::refusal(error))),
    };
    for (place, commit) in group.iter().enumerate() {
        for statement in &commit.statements {
            match adapter::execute(&transaction, statement) {
                Ok(true) => {}
                failed => return Fate::One(place, failed.map_err(schema::refusal)),
            }
        }
    }
    match transaction.commit() {
        Ok(()) => Fate::All(Ok(true)),
        Err(error) if is_unwritten(&error) => Fate::Undone(schema::refusal(error)),
        // The log may hold it whole, in which case it counts after a crash.
        Err(error) => Fate::All(Err(failure::outcome_unknown(error))),
    }
}

/// Whether a commit failed before its last write to the log.
fn is_unwritten(error: &rusqlite::Error) -> bool {
    let code = error.sqlite_extended_error_code();
    error.sqlite_error_code() != Some(ErrorCode::SystemIoFailure)
        || code == Some(rusqlite::ffi::SQLITE_IOERR_WRITE)
}
