//! The reviews under way. Each goes through the pool a little at a time, and is stored when it
//! completes or is stopped.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use sternhalma_engine::{Host, coach};
use tokio::sync::{Notify, watch};

use crate::limits;
use crate::lobby::Lobby;
use crate::protocol::{ErrorCode, Review, ReviewStatus, to_json};
use crate::refusal::Refusal;
use crate::store::Write;
use crate::table::Table;
use crate::throttle::{Action, Client};

/// A review gives its thread back after the move that takes it past this.
const SLICE: Duration = Duration::from_millis(100);

/// By game.
#[derive(Default)]
pub struct Reviews(Mutex<HashMap<String, Arc<Job>>>);

struct Job {
    /// As it was when the review was asked for.
    table: Arc<Table>,
    progress: Mutex<coach::Review>,
    stop: Notify,
    is_done: watch::Sender<bool>,
}

impl Job {
    fn report(&self, status: ReviewStatus) -> Review {
        Review::of(&self.progress.lock(), status)
    }

    fn is_of(&self, table: &Table) -> bool {
        self.table.game.turns() == table.game.turns()
    }

    async fn judge(&self, lobby: &Lobby) -> Result<(), Refusal> {
        while !self.progress.lock().is_complete() {
            let mut review = self.progress.lock().clone();
            let slice = lobby.pool.study(move |host| {
                while review.advance(host) && host.elapsed() < SLICE {}
                review
            });
            let further = slice.await?;
            *self.progress.lock() = further;
        }
        Ok(())
    }

    async fn run(&self, lobby: &Lobby) {
        let status = tokio::select! {
            judged = self.judge(lobby) => judged.map_or(ReviewStatus::Stopped, |()| ReviewStatus::Complete),
            () = self.stop.notified() => ReviewStatus::Stopped,
            () = lobby.closing() => ReviewStatus::Stopped,
        };
        let write = Write::Review {
            game: self.table.id.clone(),
            moves: self.table.to_stored().moves,
            report: to_json(&self.report(status)),
        };
        // The store logs a failure, and the review can be asked for again.
        let _ = lobby.store.commit(vec![write]).await;
    }
}

impl Lobby {
    fn review_job(&self, table: &Table) -> Option<Arc<Job>> {
        self.reviews.0.lock().get(&table.id).cloned()
    }

    /// The review of the game's present moves, as far as it has got.
    pub async fn review(&self, table: &Table) -> Result<Review, Refusal> {
        if let Some(job) = self.review_job(table).filter(|job| job.is_of(table)) {
            return Ok(job.report(ReviewStatus::Running));
        }
        let stored = self.store.review(&table.id, table.to_stored().moves);
        // One that cannot be read is simply made again.
        let stored = stored
            .await?
            .and_then(|json| serde_json::from_str(&json).ok());
        Ok(stored.unwrap_or_else(|| Review {
            total: table.ply(),
            ..Review::default()
        }))
    }

    /// Does nothing if the game's review is under way or complete.
    pub async fn start_review(
        self: &Arc<Self>,
        table: &Arc<Table>,
        client: Client,
    ) -> Result<(), Refusal> {
        let status = self.review(table).await?.status;
        if matches!(status, ReviewStatus::Running | ReviewStatus::Complete) {
            return Ok(());
        }
        let review = coach::Review::of_record(&table.record(None)).map_err(|too_long| {
            Refusal::new(ErrorCode::TooLongToReview, too_long.to_string())
                .with("limit", coach::Review::MAX_MOVES)
        })?;
        let cost = 1 + table.ply() / limits::MOVES_PER_STUDY;
        self.throttle.spend(client, Action::Study, cost as u32)?;
        if self.review_job(table).is_some_and(|job| !job.is_of(table)) {
            self.stop_review(table).await;
        }
        self.launch_review(table, review)
    }

    fn launch_review(
        self: &Arc<Self>,
        table: &Arc<Table>,
        review: coach::Review,
    ) -> Result<(), Refusal> {
        let mut jobs = self.reviews.0.lock();
        if jobs.contains_key(&table.id) {
            return Ok(());
        } else if jobs.len() >= limits::REVIEWS {
            let message = "the server is reviewing too many games; try again in a while";
            return Err(Refusal::new(ErrorCode::ServerFull, message));
        }
        let job = Arc::new(Job {
            table: Arc::clone(table),
            progress: Mutex::new(review),
            stop: Notify::new(),
            is_done: watch::Sender::new(false),
        });
        jobs.insert(table.id.clone(), Arc::clone(&job));
        let lobby = Arc::clone(self);
        tokio::spawn(async move {
            job.run(&lobby).await;
            lobby.reviews.0.lock().remove(&job.table.id);
            job.is_done.send_replace(true);
        });
        Ok(())
    }

    /// Returns once what was found so far is stored.
    pub async fn stop_review(&self, table: &Table) {
        if let Some(job) = self.review_job(table) {
            job.stop.notify_one();
            let _ = job.is_done.subscribe().wait_for(|&is_done| is_done).await;
        }
    }
}
