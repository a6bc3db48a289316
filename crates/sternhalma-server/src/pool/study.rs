//! Hints, analysis and reviews, which take the threads that games' moves leave.

use std::time::{Duration, Instant};

use sternhalma_engine::Host;
use sternhalma_table::{ErrorCode, Refusal};
use tokio::sync::oneshot;

use super::threads::Pool;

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

impl Pool {
    /// `work` must be brief, since a move may be waiting for its thread. Dropping the future
    /// cancels it.
    pub async fn study<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Awaited) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.push_study(Box::new(move || {
            if !reply.is_closed() {
                let found = work(&Awaited {
                    started: Instant::now(),
                    is_abandoned: &|| reply.is_closed(),
                });
                let _ = reply.send(found);
            }
        }))?;
        let failed = |_| Refusal::new(ErrorCode::Internal, "the analysis failed");
        answer.await.map_err(failed)
    }
}
