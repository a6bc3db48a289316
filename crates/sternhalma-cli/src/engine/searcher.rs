//! The thread that searches, and prints each `bestmove`.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Instant;

use sternhalma::{Game, Move};
use sternhalma_engine::{Engine, Host, Limits};

use super::host::UgiHost;
use super::options::Options;

pub struct Search {
    pub game: Arc<Game>,
    pub limits: Limits,
    pub options: Options,
    /// Whether its move waits for `stop`.
    pub is_endless: bool,
}

/// A `go` that has yet to be answered.
pub struct Job {
    pub number: u64,
    pub asked: Instant,
    /// There is none for a `go` that was refused.
    pub search: Option<Search>,
}

pub struct Shared {
    /// Searches are numbered from 1, and every one up to this has been told to stop.
    pub stopped_through: AtomicU64,
    state: Mutex<EngineState>,
}

/// The engine, and the options that it has been given so far.
struct EngineState {
    engine: Engine,
    options: Options,
}

impl Shared {
    pub fn new() -> Self {
        Self {
            stopped_through: AtomicU64::new(0),
            state: Mutex::new(EngineState {
                engine: Engine::new(rand::random()),
                options: Options::default(),
            }),
        }
    }

    /// Gives the engine these options.
    pub fn prepare(&self, options: &Options) {
        drop(self.state(options));
    }

    fn state(&self, options: &Options) -> MutexGuard<'_, EngineState> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if state.options.hash_megabytes != options.hash_megabytes {
            state.engine.set_hash_megabytes(options.hash_megabytes);
        }
        if state.options.generation != options.generation {
            state.engine.set_weights(options.weights.clone());
            state
                .engine
                .reset(options.seed.unwrap_or_else(rand::random));
        }
        state.options = options.clone();
        state
    }
}

pub struct Searcher {
    pub shared: Arc<Shared>,
    pub jobs: Receiver<Job>,
    pub job_done: Sender<()>,
}

impl Searcher {
    /// Searches until the other end is dropped.
    pub fn run(self) -> io::Result<()> {
        let mut idle_since = Instant::now();
        for job in &self.jobs {
            // The runner's clock starts at `go`, but waiting behind another search is not thinking.
            let started = job.asked.max(idle_since);
            let (mut text, best) = match &job.search {
                Some(search) => self.search(search, job.number, started)?,
                None => (String::new(), None),
            };
            // `cutegames` ignores a `bestmove` line of more than two words.
            text += &match best {
                Some(best) => format!("bestmove {best}\n"),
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

    /// Returns the `info` lines that are still to be printed, and the move.
    fn search(
        &self,
        search: &Search,
        number: u64,
        started: Instant,
    ) -> io::Result<(String, Option<Move>)> {
        let stopped_through = &self.shared.stopped_through;
        let is_stopped = || stopped_through.load(Ordering::Relaxed) >= number;
        let host = UgiHost::new(started, &search.options, &is_stopped);
        let mut state = self.shared.state(&search.options);
        let (game, lines) = (&search.game, search.options.lines);
        let reports = (state.engine).search_several(game, &search.limits, lines, &host);
        drop(state);
        reports.iter().for_each(|report| host.report(report));
        let mut text = host.into_unsent()?;
        if search.is_endless {
            io::stdout().write_all(std::mem::take(&mut text).as_bytes())?;
            while !is_stopped() {
                thread::park();
            }
        }
        Ok((text, reports.first().map(|report| report.best)))
    }
}
