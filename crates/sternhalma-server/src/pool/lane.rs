//! A set of threads, and the work that waits for them.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex, MutexGuard};
use prometheus::{Histogram, IntGauge};
use sternhalma_engine::{Engine, Host};

use super::queue::{Job, Work};
use super::shares::Shares;
use crate::error::Error;
use crate::metrics::{Counted, Metrics, Waiting};
use crate::throttle::Client;

/// Engines, and their hash tables, are freed when there has been nothing to do for this long.
const IDLE: Duration = Duration::from_secs(20);
/// How often a search asks whether it has had its share.
const CHECK_INTERVAL: Duration = Duration::from_millis(10);

struct State {
    shares: Shares,
    engines: Vec<Engine>,
    last_started: Instant,
    is_closed: bool,
}

struct Shared {
    state: Mutex<State>,
    has_work: Condvar,
}

impl Shared {
    fn work(&self) {
        let mut state = self.state.lock();
        while !state.is_closed {
            let Some((client, work)) = state.shares.start() else {
                self.has_work.wait_for(&mut state, IDLE);
                if state.last_started.elapsed() >= IDLE {
                    state.engines.clear();
                }
                continue;
            };
            state.last_started = Instant::now();
            match work {
                Work::Study(study) => MutexGuard::unlocked(&mut state, || {
                    let _ = catch_unwind(AssertUnwindSafe(study));
                }),
                Work::Search(job) => {
                    let engine = state.engines.pop();
                    let engine =
                        MutexGuard::unlocked(&mut state, || self.search(engine, client, *job));
                    state.engines.extend(engine);
                }
            }
            state.shares.finish(client);
        }
    }

    /// Returns the engine for reuse, unless it has panicked.
    fn search(&self, engine: Option<Engine>, client: Client, mut job: Job) -> Option<Engine> {
        job.waiting = None;
        if job.reply.is_closed() {
            return engine;
        }
        let mut engine = engine.unwrap_or_else(|| Engine::new(rand::random()));
        let host = Search {
            started: Instant::now(),
            checks: AtomicU32::new(0),
            client,
            job: &job,
            lane: self,
        };
        let search = AssertUnwindSafe(|| engine.search(&job.game, &job.limits, &host));
        if let Some(report) = catch_unwind(search).ok()? {
            let _ = job.reply.send(report.best);
        }
        Some(engine)
    }
}

struct Search<'a> {
    started: Instant,
    /// How many times it has been let go on.
    checks: AtomicU32,
    client: Client,
    job: &'a Job,
    lane: &'a Shared,
}

impl Search<'_> {
    fn has_had_its_share(&self, elapsed: Duration) -> bool {
        if elapsed < CHECK_INTERVAL * (self.checks.load(Relaxed) + 1) {
            return false;
        }
        let state = self.lane.state.lock();
        let allowance = state.shares.allowance(self.client, self.job.priority);
        let is_over = allowance.is_some_and(|time| elapsed >= time);
        self.checks.fetch_add(u32::from(!is_over), Relaxed);
        is_over
    }
}

impl Host for Search<'_> {
    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        self.job.reply.is_closed() || self.has_had_its_share(self.elapsed())
    }
}

pub struct Lane {
    shared: Arc<Shared>,
    width: usize,
    waiting: IntGauge,
    waits: Histogram,
}

impl Lane {
    /// One client can keep `width` threads busy.
    pub fn new(width: usize, metrics: &Metrics, name: &str) -> Self {
        let state = State {
            shares: Shares::new(width),
            engines: Vec::new(),
            last_started: Instant::now(),
            is_closed: false,
        };
        Self {
            shared: Arc::new(Shared {
                state: Mutex::new(state),
                has_work: Condvar::new(),
            }),
            width,
            waiting: metrics.searches_waiting.with_label_values(&[name]),
            waits: metrics.search_wait_seconds.with_label_values(&[name]),
        }
    }

    /// The `spare` threads let other clients start at once, while the system shares out the cores.
    pub fn start(self, spare: usize) -> Result<Self, Error> {
        for _ in 0..self.width + spare {
            let shared = Arc::clone(&self.shared);
            let thread = thread::Builder::new().name("computer".to_owned());
            thread.spawn(move || shared.work()).map_err(Error::Thread)?;
        }
        Ok(self)
    }

    pub fn wait(&self) -> Waiting {
        (Counted::new(&self.waiting), self.waits.start_timer())
    }

    pub fn push(&self, client: Client, work: Work) {
        self.shared.state.lock().shares.push(client, work);
        self.shared.has_work.notify_one();
    }
}

impl Drop for Lane {
    fn drop(&mut self) {
        self.shared.state.lock().is_closed = true;
        self.shared.has_work.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pool::queue::Priority::{Played, Unattended};
    use crate::pool::queue::tests::job;

    #[test]
    fn a_search_stops_when_abandoned_or_when_it_keeps_people_waiting() {
        let lane = Lane::new(1, &Metrics::new(), "slow");
        let is_cancelled = |work: &Work| {
            let Work::Search(job) = work else { panic!() };
            let search = Search {
                started: Instant::now(),
                checks: AtomicU32::new(0),
                client: Client::Trusted,
                job,
                lane: &lane.shared,
            };
            search.is_cancelled() || search.has_had_its_share(Duration::from_millis(100))
        };
        let ((played, chosen), (unattended, _chosen)) = (job(Played), job(Unattended));
        assert!(!is_cancelled(&played) && !is_cancelled(&unattended));

        let (person, _chosen) = job(Played);
        lane.push(Client::Unknown, person);
        assert!(!is_cancelled(&played) && is_cancelled(&unattended));

        drop(chosen);
        assert!(is_cancelled(&played));
    }
}
