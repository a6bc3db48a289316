//! A review that this server is making. It goes through the pool a little at a time.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use sternhalma_engine::{Host, coach};
use sternhalma_table::protocol::{Review, ReviewStatus};
use sternhalma_table::{Refusal, Table, stored_review};
use tokio::sync::{Notify, watch};
use tokio::time::sleep;

use crate::services::Services;
use crate::store::ServerId;
use crate::throttle::{Client, Place};

/// A review gives its thread back after the move that takes it past this.
const SLICE: Duration = Duration::from_millis(100);
/// How often other servers are shown its progress, and how soon a failed write is tried again.
const REPORT_INTERVAL: Duration = Duration::from_millis(500);

pub struct Job {
    /// As it was when the review was asked for.
    pub table: Arc<Table>,
    /// `None` if it was taken over from another server.
    place: Option<Place>,
    progress: Mutex<coach::Review>,
    stop: Notify,
    pub stage: watch::Sender<Stage>,
}

#[derive(Clone, PartialEq)]
pub enum Stage {
    /// Its row is not yet stored.
    Starting,
    Running,
    Done,
}

impl Job {
    pub fn new(table: Arc<Table>, review: coach::Review, place: Option<Place>) -> Self {
        Self {
            table,
            place,
            progress: Mutex::new(review),
            stop: Notify::new(),
            stage: watch::Sender::new(Stage::Starting),
        }
    }

    pub fn report(&self, status: ReviewStatus) -> Review {
        Review::of(&self.progress.lock(), status)
    }

    pub fn stored_report(&self, status: ReviewStatus) -> String {
        stored_review::write(self.report(status), &self.table.record(None))
    }

    pub async fn started(&self) {
        let mut stage = self.stage.subscribe();
        let _ = stage.wait_for(|stage| *stage != Stage::Starting).await;
    }

    /// Returns once it has tried to store what was found so far.
    pub async fn stop(&self) {
        self.stop.notify_one();
        let mut stage = self.stage.subscribe();
        let _ = stage.wait_for(|stage| *stage == Stage::Done).await;
    }

    /// If the server closes first, the row stays as it is, for the next server to take over.
    pub async fn run(&self, services: &Services) {
        let finish = async {
            let status = tokio::select! {
                judged = self.judge(services) => judged.map_or(ReviewStatus::Stopped, |()| ReviewStatus::Complete),
                () = self.report_progress(services), if services.store.is_shared() => return,
            };
            while self.save(services, status).await.is_err() {
                sleep(REPORT_INTERVAL).await;
            }
        };
        tokio::select! {
            biased;
            () = services.closing() => {}
            () = finish => {}
            () = self.stop.notified() => drop(self.save(services, ReviewStatus::Stopped).await),
        }
    }

    async fn judge(&self, services: &Services) -> Result<(), Refusal> {
        let client = self.place.as_ref().map_or(Client::Unknown, Place::client);
        while !self.progress.lock().is_complete() {
            let mut review = self.progress.lock().clone();
            let slice = services.pool.study(client, move |host| {
                while review.advance(host) && host.elapsed() < SLICE {}
                review
            });
            let further = slice.await?;
            *self.progress.lock() = further;
        }
        Ok(())
    }

    /// Returns if another server has stopped the review, or taken it.
    async fn report_progress(&self, services: &Services) {
        loop {
            sleep(REPORT_INTERVAL).await;
            if let Ok(false) = self.save(services, ReviewStatus::Running).await {
                return;
            }
        }
    }

    async fn save(&self, services: &Services, status: ReviewStatus) -> Result<bool, Refusal> {
        let own = services.member.id;
        let next = match status {
            ReviewStatus::Running => own,
            _ => ServerId::NONE,
        };
        let (game, report) = (self.table.id(), Some(self.stored_report(status)));
        services.store.pass_review(game, [own, next], report).await
    }
}
