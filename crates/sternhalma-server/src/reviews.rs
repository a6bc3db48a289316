//! The reviews under way. Each goes through the pool a little at a time, and is stored when it
//! completes or is stopped.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use sternhalma_engine::{Host, coach};
use sternhalma_table::protocol::{Review, ReviewStatus};
use sternhalma_table::{GameId, Refusal, Table, stored_review};
use tokio::sync::{Notify, watch};

use crate::services::Services;
use crate::store::Write;
use crate::throttle::Place;

/// A review gives its thread back after the move that takes it past this.
const SLICE: Duration = Duration::from_millis(100);

pub struct Reviews {
    services: Arc<Services>,
    jobs: Mutex<HashMap<GameId, Arc<Job>>>,
}

struct Job {
    /// As it was when the review was asked for.
    table: Arc<Table>,
    place: Place,
    progress: Mutex<coach::Review>,
    stop: Notify,
    is_done: watch::Sender<bool>,
}

impl Job {
    fn report(&self, status: ReviewStatus) -> Review {
        Review::of(&self.progress.lock(), status)
    }

    fn is_of(&self, table: &Table) -> bool {
        self.table.game() == table.game()
    }

    async fn judge(&self, services: &Services) -> Result<(), Refusal> {
        while !self.progress.lock().is_complete() {
            let mut review = self.progress.lock().clone();
            let slice = services.pool.study(self.place.client(), move |host| {
                while review.advance(host) && host.elapsed() < SLICE {}
                review
            });
            let further = slice.await?;
            *self.progress.lock() = further;
        }
        Ok(())
    }

    async fn run(&self, services: &Services) {
        let status = tokio::select! {
            judged = self.judge(services) => judged.map_or(ReviewStatus::Stopped, |()| ReviewStatus::Complete),
            () = self.stop.notified() => ReviewStatus::Stopped,
            () = services.closing() => ReviewStatus::Stopped,
        };
        let write = Write::Review {
            game: self.table.id(),
            moves: self.table.to_stored().moves,
            report: stored_review::write(self.report(status), &self.table.record(None)),
        };
        // The store logs a failure, and the review can be asked for again.
        let _ = services.store.commit(vec![write]).await;
    }
}

impl Reviews {
    pub fn new(services: Arc<Services>) -> Self {
        Self {
            services,
            jobs: Mutex::default(),
        }
    }

    fn job(&self, table: &Table) -> Option<Arc<Job>> {
        self.jobs.lock().get(&table.id()).cloned()
    }

    /// The review of the game as it stands, as far as that has got.
    pub async fn read(&self, table: &Table) -> Result<Review, Refusal> {
        if let Some(job) = self.job(table).filter(|job| job.is_of(table)) {
            return Ok(job.report(ReviewStatus::Running));
        }
        let stored = self
            .services
            .store
            .review(table.id(), table.to_stored().moves)
            .await?;
        let stored = stored.and_then(|json| stored_review::read(&json, &table.record(None)));
        Ok(stored.unwrap_or_else(|| Review {
            total: table.ply(),
            ..Review::default()
        }))
    }

    /// Does nothing if the game's review is under way or up to date. `charge` can refuse a new one.
    pub async fn start(
        self: &Arc<Self>,
        table: &Arc<Table>,
        charge: impl FnOnce() -> Result<Place, Refusal>,
    ) -> Result<(), Refusal> {
        let kept = self.read(table).await?;
        if matches!(kept.status, ReviewStatus::Running | ReviewStatus::Complete) && !kept.outdated {
            return Ok(());
        }
        let review = sternhalma_table::study::review(table)?;
        let place = charge()?;
        if self.job(table).is_some_and(|job| !job.is_of(table)) {
            self.stop(table).await;
        }
        self.launch(table, review, place);
        Ok(())
    }

    fn launch(self: &Arc<Self>, table: &Arc<Table>, review: coach::Review, place: Place) {
        let mut jobs = self.jobs.lock();
        if jobs.contains_key(&table.id()) {
            return;
        }
        let job = Arc::new(Job {
            table: Arc::clone(table),
            place,
            progress: Mutex::new(review),
            stop: Notify::new(),
            is_done: watch::Sender::new(false),
        });
        jobs.insert(table.id(), Arc::clone(&job));
        let reviews = Arc::clone(self);
        tokio::spawn(async move {
            job.run(&reviews.services).await;
            reviews.jobs.lock().remove(&job.table.id());
            job.is_done.send_replace(true);
        });
    }

    /// Returns once what was found so far is stored.
    pub async fn stop(&self, table: &Table) {
        if let Some(job) = self.job(table) {
            job.stop.notify_one();
            let _ = job.is_done.subscribe().wait_for(|&is_done| is_done).await;
        }
    }
}
