//! The queue between the thread that reads commands and the thread that searches.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Thread};
use std::time::Instant;

use sternhalma::Game;
use sternhalma_engine::{Engine, Host, Limits};

use super::host::UgiHost;
use super::options::Options;

/// How many searches a script may queue before its input is left unread for a while.
const MOST_WAITING: usize = 1024;

struct Job {
    number: u64,
    asked: Instant,
    game: Arc<Game>,
    limits: Limits,
    options: Options,
    is_endless: bool,
}

struct Shared {
    /// Searches are numbered from 1, and every one up to this has been told to stop.
    stopped_through: AtomicU64,
    thinker: Mutex<Thinker>,
}

/// The engine, and the options that it has been given so far.
struct Thinker {
    engine: Engine,
    options: Options,
}

impl Shared {
    fn thinker(&self, options: &Options) -> MutexGuard<'_, Thinker> {
        let mut thinker = self.thinker.lock().unwrap_or_else(PoisonError::into_inner);
        if thinker.options.hash_megabytes != options.hash_megabytes {
            thinker.engine.set_hash_megabytes(options.hash_megabytes);
        }
        if thinker.options.generation != options.generation {
            thinker
                .engine
                .reset(options.seed.unwrap_or_else(rand::random));
        }
        thinker.options = *options;
        thinker
    }
}

/// The two ends of the queue. The searcher must run on the calling thread.
pub fn connect() -> (Searches, Searcher) {
    let (to_do, jobs) = mpsc::sync_channel(MOST_WAITING);
    let (job_done, done) = mpsc::channel();
    let thinker = Thinker {
        engine: Engine::new(rand::random()),
        options: Options::default(),
    };
    let shared = Arc::new(Shared {
        stopped_through: AtomicU64::new(0),
        thinker: Mutex::new(thinker),
    });
    let searches = Searches {
        shared: shared.clone(),
        to_do,
        done,
        searcher: thread::current(),
        started: 0,
        ended: 0,
        is_endless: false,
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
}

impl Searches {
    pub fn start(&mut self, game: Arc<Game>, limits: Limits, options: Options, is_endless: bool) {
        self.started += 1;
        self.is_endless = is_endless;
        let job = Job {
            number: self.started,
            asked: Instant::now(),
            game,
            limits,
            options,
            is_endless,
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
            drop(self.shared.thinker(options));
        }
    }

    /// Ends every search. Whatever is printed next follows their `bestmove`s.
    pub fn stop(&mut self) {
        self.shared
            .stopped_through
            .store(self.started, Ordering::Relaxed);
        self.searcher.unpark();
        self.is_endless = false;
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

/// The searching end.
pub struct Searcher {
    shared: Arc<Shared>,
    jobs: Receiver<Job>,
    job_done: Sender<()>,
}

impl Searcher {
    /// Searches until the other end is dropped.
    pub fn run(self) -> io::Result<()> {
        let mut idle_since = Instant::now();
        for job in &self.jobs {
            let is_stopped = || self.shared.stopped_through.load(Ordering::Relaxed) >= job.number;
            // The runner's clock starts at `go`, but waiting behind another search is not thinking.
            let host = UgiHost::new(job.asked.max(idle_since), job.options.threads, &is_stopped);
            let report =
                self.shared
                    .thinker(&job.options)
                    .engine
                    .search(&job.game, &job.limits, &host);
            if let Some(report) = &report {
                host.report(report);
            }
            let mut text = host.into_unsent()?;
            if job.is_endless {
                io::stdout().write_all(std::mem::take(&mut text).as_bytes())?;
                while !is_stopped() {
                    thread::park();
                }
            }
            text += &match report {
                Some(report) => format!("bestmove {}\n", report.best),
                None => "bestmove none\n".to_owned(),
            };
            // With the lock held, the reader learns that we are idle before the runner can, and
            // yet cannot print ahead of this move.
            let mut output = io::stdout().lock();
            let _ = self.job_done.send(());
            output.write_all(text.as_bytes())?;
            idle_since = Instant::now();
        }
        Ok(())
    }
}
