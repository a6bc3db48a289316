//! The few threads on which all computers think, away from those that serve people.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex, MutexGuard};
use sternhalma::{Game, Move};
use sternhalma_engine::{Engine, Host, Level, Limits};
use tokio::sync::oneshot;

use crate::Error;

const MOST_THREADS: usize = 16;
/// What a game without people may think for while a game with people waits for its thread.
const COURTESY: Duration = Duration::from_millis(100);
/// Engines, and their hash tables, are freed when there has been nothing to do for this long.
const IDLE: Duration = Duration::from_secs(20);

/// A game has one search queued at a time, so within a priority the games take turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    Played,
    Watched,
    Unattended,
}

/// Whose turn it is when all have searches waiting. People come first, and nobody starves.
const ROTA: [Priority; 9] = {
    use Priority::*;
    [
        Played, Played, Watched, Played, Played, Watched, Played, Played, Unattended,
    ]
};

struct Job {
    game: Game,
    level: Level,
    priority: Priority,
    reply: oneshot::Sender<Move>,
}

#[derive(Default)]
struct Queue {
    jobs: [VecDeque<Job>; 3],
    next_in_rota: usize,
    engines: Vec<Engine>,
    idle_threads: usize,
    is_closed: bool,
}

impl Queue {
    fn push(&mut self, job: Job) {
        let jobs = &mut self.jobs[job.priority as usize];
        // Take-backs abandon searches; without this they could lengthen the queue without bound.
        if jobs.len() == jobs.capacity() {
            jobs.retain(|job| !job.reply.is_closed());
        }
        jobs.push_back(job);
    }

    fn pop(&mut self) -> Option<Job> {
        (0..ROTA.len()).find_map(|_| {
            let priority = ROTA[self.next_in_rota];
            self.next_in_rota = (self.next_in_rota + 1) % ROTA.len();
            self.jobs[priority as usize].pop_front()
        })
    }
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    has_work: Condvar,
    people_are_waiting: AtomicBool,
}

impl Shared {
    fn take_stock(&self, queue: &Queue) {
        let waiting = queue.jobs[Priority::Played as usize].len();
        self.people_are_waiting
            .store(waiting > queue.idle_threads, Relaxed);
    }

    fn work(&self) {
        let mut queue = self.queue.lock();
        while !queue.is_closed {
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
        let must_yield =
            self.job.priority != Priority::Played && self.pool.people_are_waiting.load(Relaxed);
        self.job.reply.is_closed() || (must_yield && self.elapsed() >= COURTESY)
    }
}

pub struct Pool(Arc<Shared>);

impl Pool {
    /// One core is left for everything else.
    pub fn start() -> Result<Self, Error> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let pool = Self(Arc::default());
        for _ in 0..(cores - 1).clamp(1, MOST_THREADS) {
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

    fn job(priority: Priority) -> (Job, oneshot::Receiver<Move>) {
        let (reply, chosen) = oneshot::channel();
        (
            Job {
                game: Game::default(),
                level: Level::MAX,
                priority,
                reply,
            },
            chosen,
        )
    }

    fn enqueue(
        queue: &mut Queue,
        priority: Priority,
        count: usize,
    ) -> Vec<oneshot::Receiver<Move>> {
        let jobs = (0..count).map(|_| job(priority));
        jobs.map(|(job, chosen)| (queue.push(job), chosen).1)
            .collect()
    }

    #[test]
    fn a_person_goes_ahead_of_a_hundred_computer_games() {
        let mut queue = Queue::default();
        let _waiting = [
            enqueue(&mut queue, Unattended, 100),
            enqueue(&mut queue, Watched, 100),
        ];
        for _ in 0..20 {
            assert_ne!(queue.pop().unwrap().priority, Played);
            let _person = enqueue(&mut queue, Played, 1);
            assert_eq!(queue.pop().unwrap().priority, Played);
        }
    }

    #[test]
    fn nobody_starves() {
        let mut queue = Queue::default();
        let _waiting =
            [Played, Watched, Unattended].map(|priority| enqueue(&mut queue, priority, 20));
        let served: Vec<_> = ROTA.iter().map(|_| queue.pop().unwrap().priority).collect();
        assert!(served.contains(&Watched) && served.contains(&Unattended));
    }

    #[test]
    fn abandoned_searches_do_not_pile_up() {
        let mut queue = Queue::default();
        for _ in 0..1000 {
            enqueue(&mut queue, Played, 1);
        }
        assert!(queue.jobs[Played as usize].len() < 20);
    }

    #[test]
    fn a_search_stops_when_abandoned_or_when_it_keeps_people_waiting() {
        let pool = Shared::default();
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
