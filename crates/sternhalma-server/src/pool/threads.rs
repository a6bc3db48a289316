//! The threads, and how long a search may keep one.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex, MutexGuard};
use sternhalma::{Game, Move};
use sternhalma_engine::{Engine, Host, Level, Limits};
use sternhalma_table::Refusal;
use tokio::sync::oneshot;

use super::queue::{Job, Priority, Queue, Study};
use crate::error::Error;

const MOST_THREADS: usize = 16;
/// What a game without people may think for while a game with people waits for its thread.
const COURTESY: Duration = Duration::from_millis(100);
/// What the searches queued ahead of a person's should take between them.
const LONGEST_WAIT: Duration = Duration::from_secs(3);
/// Engines, and their hash tables, are freed when there has been nothing to do for this long.
const IDLE: Duration = Duration::from_secs(20);

struct Shared {
    threads: usize,
    queue: Mutex<Queue>,
    has_work: Condvar,
    /// The queued searches of games with people, for each thread.
    people_waiting: AtomicU32,
}

impl Shared {
    fn new(threads: usize) -> Self {
        Self {
            threads,
            queue: Mutex::default(),
            has_work: Condvar::new(),
            people_waiting: AtomicU32::new(0),
        }
    }

    fn take_stock(&self, queue: &Queue) {
        let waiting = queue.waiting(Priority::Played);
        let each = waiting
            .saturating_sub(queue.idle_threads)
            .div_ceil(self.threads);
        self.people_waiting.store(each as u32, Relaxed);
    }

    fn work(&self) {
        let mut queue = self.queue.lock();
        while !queue.is_closed {
            if let Some(study) = queue.pop_study() {
                MutexGuard::unlocked(&mut queue, || drop(catch_unwind(AssertUnwindSafe(study))));
                continue;
            }
            let Some(job) = queue.pop() else {
                queue.idle_threads += 1;
                if self.has_work.wait_for(&mut queue, IDLE).timed_out() {
                    queue.engines.clear();
                }
                queue.idle_threads -= 1;
                continue;
            };
            self.take_stock(&queue);
            let engine = queue.engines.pop();
            let engine = MutexGuard::unlocked(&mut queue, || self.search(engine, job));
            queue.engines.extend(engine);
        }
    }

    /// Returns the engine for reuse, unless it has panicked.
    fn search(&self, engine: Option<Engine>, job: Job) -> Option<Engine> {
        if job.reply.is_closed() {
            return engine;
        }
        let mut engine = engine.unwrap_or_else(|| Engine::new(rand::random()));
        let host = Search {
            started: Instant::now(),
            job: &job,
            pool: self,
        };
        let search = AssertUnwindSafe(|| engine.search(&job.game, &Limits::new(job.level), &host));
        if let Some(report) = catch_unwind(search).ok()? {
            let _ = job.reply.send(report.best);
        }
        Some(engine)
    }
}

struct Search<'a> {
    started: Instant,
    job: &'a Job,
    pool: &'a Shared,
}

impl Host for Search<'_> {
    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        let allowance = allowance(self.job.priority, self.pool.people_waiting.load(Relaxed));
        self.job.reply.is_closed() || allowance.is_some_and(|time| self.elapsed() >= time)
    }
}

/// How long a search may keep its thread while this many games with people wait for it. An
/// overloaded server plays less well, and does not keep people waiting.
fn allowance(priority: Priority, people_waiting: u32) -> Option<Duration> {
    let share = LONGEST_WAIT.checked_div(people_waiting)?;
    Some(if priority == Priority::Played {
        share
    } else {
        share.min(COURTESY)
    })
}

pub struct Pool(Arc<Shared>);

impl Pool {
    /// One core is left for everything else.
    pub fn start() -> Result<Self, Error> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let pool = Self(Arc::new(Shared::new((cores - 1).clamp(1, MOST_THREADS))));
        for _ in 0..pool.0.threads {
            let shared = Arc::clone(&pool.0);
            let thread = thread::Builder::new().name("computer".to_owned());
            thread.spawn(move || shared.work()).map_err(Error::Thread)?;
        }
        Ok(pool)
    }

    /// The computer's move. Dropping the future cancels the search.
    pub async fn choose(&self, game: Game, level: Level, priority: Priority) -> Option<Move> {
        let (reply, chosen) = oneshot::channel();
        {
            let mut queue = self.0.queue.lock();
            queue.push(Job {
                game,
                level,
                priority,
                reply,
            });
            self.0.take_stock(&queue);
        }
        self.0.has_work.notify_one();
        chosen.await.ok()
    }

    pub(super) fn push_study(&self, study: Study) -> Result<(), Refusal> {
        self.0.queue.lock().push_study(study)?;
        self.0.has_work.notify_one();
        Ok(())
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.0.queue.lock().is_closed = true;
        self.0.has_work.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::Priority::*;
    use super::*;
    use crate::pool::queue::tests::{enqueue, job};

    #[test]
    fn games_with_people_think_less_only_when_many_are_waiting() {
        assert_eq!(allowance(Played, 0), None);
        assert_eq!(allowance(Played, 3), Some(Duration::from_secs(1)));
        assert_eq!(allowance(Played, 100), Some(Duration::from_millis(30)));
        assert_eq!(allowance(Watched, 100), Some(Duration::from_millis(30)));
    }

    #[test]
    fn a_search_stops_when_abandoned_or_when_it_keeps_people_waiting() {
        let pool = Shared::new(1);
        let is_cancelled = |job: &Job| {
            Search {
                started: Instant::now() - COURTESY,
                job,
                pool: &pool,
            }
            .is_cancelled()
        };
        let ((played, chosen), (unattended, _chosen)) = (job(Played), job(Unattended));
        assert!(!is_cancelled(&played) && !is_cancelled(&unattended));

        let _person = enqueue(&mut pool.queue.lock(), Played, 1);
        pool.take_stock(&pool.queue.lock());
        assert!(!is_cancelled(&played) && is_cancelled(&unattended));

        drop(chosen);
        assert!(is_cancelled(&played));
    }
}
