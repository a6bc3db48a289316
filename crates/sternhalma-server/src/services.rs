//! What every game on a server draws on: the disk, the computers' threads, the clock and the dice.

use futures_util::FutureExt;
use sternhalma_table::{Context, GameId, Keys, Refusal};
use tokio::sync::watch;

pub use crate::clock::now;
use crate::error::Error;
use crate::failure;
use crate::membership::Membership;
use crate::metrics::Metrics;
use crate::pool::Pool;
use crate::store::Store;

pub struct Services {
    pub store: Store,
    pub pool: Pool,
    pub metrics: Metrics,
    pub member: Membership,
    is_closing: watch::Sender<bool>,
}

impl Services {
    pub fn start(store: Store) -> Result<Self, Error> {
        let metrics = Metrics::new();
        Ok(Self {
            store,
            pool: Pool::start(&metrics)?,
            metrics,
            member: Membership::new(),
            is_closing: watch::Sender::new(false),
        })
    }

    pub fn context(&self, present: Keys) -> Context {
        Context {
            now: now(),
            uptime: self.member.uptime(),
            present,
            seed: rand::random(),
            next_id: GameId::generate(&mut rand::rng()),
        }
    }

    /// Completes when the server begins to shut down.
    pub fn closing(&self) -> impl Future<Output = ()> + use<> {
        let mut is_closing = self.is_closing.subscribe();
        async move { drop(is_closing.wait_for(|&is_closing| is_closing).await) }
    }

    pub fn is_closing(&self) -> bool {
        *self.is_closing.borrow()
    }

    pub fn begin_closing(&self) {
        self.is_closing.send_replace(true);
    }
}

/// Runs `work` away from the threads that serve moves.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(failure::task_failed)?
}

/// Runs `work` to its end even if the client hangs up, as a change must between disk and memory.
pub async fn detached<T: Send + 'static>(
    work: impl Future<Output = Result<T, Refusal>> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::spawn(work.boxed())
        .await
        .map_err(failure::task_failed)?
}
