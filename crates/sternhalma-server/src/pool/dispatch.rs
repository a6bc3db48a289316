//! Which lane work goes to, and whose share it comes out of.

use std::collections::HashMap;
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sternhalma::{Game, Move};
use sternhalma_engine::{Host, Limits};
use sternhalma_table::{ErrorCode, GameId, Refusal};
use tokio::sync::oneshot;

use super::lane::Lane;
use super::queue::{Job, Priority, Work};
use crate::error::Error;
use crate::metrics::Metrics;
use crate::throttle::Client;

const MOST_THREADS: usize = 16;
const SPARE_THREADS: usize = 2;
/// Up to this level a move takes a few milliseconds at most.
const LAST_QUICK_LEVEL: u8 = 6;
/// A game that has been still for this long has no computer about to think.
const OWNERSHIP: Duration = Duration::from_secs(2 * 60 * 60);

pub struct Pool {
    /// For moves of the lower levels, which so never wait for anything slow.
    quick: Lane,
    slow: Lane,
    owners: Mutex<HashMap<GameId, (Client, Instant)>>,
}

impl Pool {
    /// One core is left for everything else.
    pub fn start(metrics: &Metrics) -> Result<Self, Error> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let width = (cores - 1).clamp(1, MOST_THREADS);
        Ok(Self {
            quick: Lane::new(width.div_ceil(4), metrics, "quick").start(0)?,
            slow: Lane::new(width, metrics, "slow").start(SPARE_THREADS)?,
            owners: Mutex::default(),
        })
    }

    /// From now on the game's computers think in this client's turns.
    pub fn assign(&self, game: GameId, client: Client) {
        self.owners.lock().insert(game, (client, Instant::now()));
    }

    pub fn forget_still_games(&self) {
        let mut owners = self.owners.lock();
        owners.retain(|_, (_, used)| used.elapsed() < OWNERSHIP);
    }

    fn owner(&self, game: GameId) -> Client {
        let mut owners = self.owners.lock();
        owners
            .get_mut(&game)
            .map_or(Client::Unknown, |(client, used)| {
                *used = Instant::now();
                *client
            })
    }

    /// The computer's move. Dropping the future cancels the search.
    pub async fn choose(
        &self,
        id: GameId,
        game: Game,
        limits: Limits,
        priority: Priority,
    ) -> Option<Move> {
        let lane = match limits.level().number() <= LAST_QUICK_LEVEL {
            true => &self.quick,
            false => &self.slow,
        };
        let (reply, chosen) = oneshot::channel();
        let job = Job {
            game,
            limits,
            priority,
            reply,
            waiting: Some(lane.wait()),
        };
        lane.push(self.owner(id), Work::Search(Box::new(job)));
        chosen.await.ok()
    }

    /// A hint, an analysis or a piece of a review. `work` must be brief, since it keeps its thread
    /// to the end. Dropping the future cancels it.
    pub async fn study<T: Send + 'static>(
        &self,
        client: Client,
        work: impl FnOnce(&Awaited) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        let waiting = self.slow.wait();
        let study = move || {
            drop(waiting);
            if !reply.is_closed() {
                let found = work(&Awaited {
                    started: Instant::now(),
                    is_abandoned: &|| reply.is_closed(),
                });
                let _ = reply.send(found);
            }
        };
        self.slow.push(client, Work::Study(Box::new(study)));
        let failed = |_| Refusal::new(ErrorCode::Internal, "the analysis failed");
        answer.await.map_err(failed)
    }
}

/// The host of a study, which is cancelled when nobody awaits its answer.
pub struct Awaited<'a> {
    started: Instant,
    is_abandoned: &'a (dyn Fn() -> bool + Sync),
}

impl Host for Awaited<'_> {
    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        (self.is_abandoned)()
    }
}
