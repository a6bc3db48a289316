//! The queue between the thread that reads commands and the thread that searches.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, Thread};
use std::time::Instant;

use super::options::Options;
use super::searcher::{Job, Search, Searcher, Shared};

/// How many searches a script may queue before its input is left unread for a while.
const MOST_WAITING: usize = 1024;

/// The two ends of the queue. The searcher must run on the calling thread.
pub fn connect() -> (Searches, Searcher) {
    let (to_do, jobs) = mpsc::sync_channel(MOST_WAITING);
    let (job_done, done) = mpsc::channel();
    let shared = Arc::new(Shared::new());
    let searches = Searches {
        shared: shared.clone(),
        to_do,
        done,
        searcher: thread::current(),
        started: 0,
        ended: 0,
        is_endless: false,
        held_refusals: 0,
    };
    (
        searches,
        Searcher {
            shared,
            jobs,
            job_done,
        },
    )
}

/// The reader's end. Dropping it stops every search.
pub struct Searches {
    shared: Arc<Shared>,
    to_do: SyncSender<Job>,
    done: Receiver<()>,
    searcher: Thread,
    started: u64,
    ended: u64,
    is_endless: bool,
    /// Kept out of the queue behind an endless search: a full queue would leave `stop` unread.
    held_refusals: u64,
}

impl Searches {
    pub fn start(&mut self, search: Search) {
        self.is_endless = search.is_endless;
        self.enqueue(Some(search));
    }

    /// Answers a `go` with `bestmove none`, in its turn.
    pub fn refuse(&mut self) {
        if self.is_endless {
            self.held_refusals += 1;
        } else {
            self.enqueue(None);
        }
    }

    fn enqueue(&mut self, search: Option<Search>) {
        self.started += 1;
        let job = Job {
            number: self.started,
            asked: Instant::now(),
            search,
        };
        // This fails only when the program is already ending.
        let _ = self.to_do.send(job);
    }

    /// Whether the latest search will go on until it is stopped.
    pub fn is_endless(&self) -> bool {
        self.is_endless
    }

    /// Does now what the next search would otherwise do on its own time.
    pub fn prepare_if_idle(&mut self, options: &Options) {
        self.ended += self.done.try_iter().count() as u64;
        if self.ended == self.started {
            self.shared.prepare(options);
        }
    }

    /// Ends every search. Whatever is printed next follows their `bestmove`s.
    pub fn stop(&mut self) {
        self.shared
            .stopped_through
            .store(self.started, Ordering::Relaxed);
        self.searcher.unpark();
        self.is_endless = false;
        for _ in 0..std::mem::take(&mut self.held_refusals) {
            self.enqueue(None);
        }
        self.wait_for(self.started);
    }

    /// Lets every search end by itself that can.
    pub fn finish(mut self) {
        self.wait_for(self.started - u64::from(self.is_endless));
    }

    fn wait_for(&mut self, number: u64) {
        while self.ended < number && self.done.recv().is_ok() {
            self.ended += 1;
        }
    }
}

impl Drop for Searches {
    fn drop(&mut self) {
        self.stop();
    }
}
