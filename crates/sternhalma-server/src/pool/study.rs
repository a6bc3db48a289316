//! Hints, analysis and reviews, which take the threads that games' moves leave.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use sternhalma_engine::Host;
use tokio::sync::oneshot;

use super::{Pool, Priority, Queue, ROTA};
use crate::limits;
use crate::protocol::ErrorCode;
use crate::refusal::Refusal;

pub(super) type Study = Box<dyn FnOnce() + Send>;

#[derive(Default)]
pub(super) struct Studies {
    waiting: VecDeque<Study>,
    /// The moves that have gone ahead of the first of those.
    passed_over: usize,
}

impl Queue {
    /// A study waits for every move that someone is waiting to see, but for one rota at most.
    /// With games that nobody watches it takes turns.
    pub(super) fn pop_study(&mut self) -> Option<Study> {
        let is_waiting = |priority: Priority| !self.jobs[priority as usize].is_empty();
        let patience = if is_waiting(Priority::Played) || is_waiting(Priority::Watched) {
            ROTA.len()
        } else {
            usize::from(is_waiting(Priority::Unattended))
        };
        let studies = &mut self.studies;
        if studies.passed_over < patience {
            studies.passed_over += usize::from(!studies.waiting.is_empty());
            return None;
        }
        studies.passed_over = 0;
        studies.waiting.pop_front()
    }

    pub(super) fn push_study(&mut self, study: Study) -> Result<(), Refusal> {
        if self.studies.waiting.len() >= limits::STUDIES {
            let message = "the server has too much to analyse; try again in a while";
            return Err(Refusal::new(ErrorCode::ServerFull, message));
        }
        self.studies.waiting.push_back(study);
        Ok(())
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

impl Pool {
    /// `work` must be brief, since a move may be waiting for its thread. Dropping the future
    /// cancels it.
    pub async fn study<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Awaited) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.0.queue.lock().push_study(Box::new(move || {
            if !reply.is_closed() {
                let found = work(&Awaited {
                    started: Instant::now(),
                    is_abandoned: &|| reply.is_closed(),
                });
                let _ = reply.send(found);
            }
        }))?;
        self.0.has_work.notify_one();
        let failed = |_| Refusal::new(ErrorCode::Internal, "the analysis failed");
        answer.await.map_err(failed)
    }
}
