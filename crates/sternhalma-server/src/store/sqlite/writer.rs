//! The one thread that writes. Whatever arrives during a commit shares the next one, and its sync.

use std::iter;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::disk::Disk;
use crate::error::Error;
use crate::store::commit::Commit;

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
    /// Commits wait until `open` has run, on the new thread.
    pub fn start(open: impl FnOnce() -> Disk + Send + 'static) -> Result<Self, Error> {
        let (sender, orders) = mpsc::channel();
        let thread = thread::Builder::new().name("store".to_owned());
        thread
            .spawn(move || work(open(), &orders))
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

fn work(mut disk: Disk, orders: &Receiver<Order>) {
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
            groups.extend(disk.commit(&group).settle(group));
        }
        if let Some(done) = closer {
            drop(disk);
            let _ = done.send(());
            return;
        }
    }
}
