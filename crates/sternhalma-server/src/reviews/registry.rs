//! Starting, reading and stopping reviews.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use parking_lot::Mutex;
use sternhalma_table::protocol::{Review, ReviewStatus};
use sternhalma_table::{GameId, Refusal, Table, stored_review, study};

use super::job::{Job, Stage};
use crate::rooms::{Rooms, unless_gone};
use crate::services::{Services, detached};
use crate::store::ServerId;
use crate::throttle::Place;

pub struct Reviews {
    services: Arc<Services>,
    jobs: Mutex<HashMap<GameId, Arc<Job>>>,
}

impl Reviews {
    pub fn new(services: Arc<Services>) -> Self {
        Self {
            services,
            jobs: Mutex::default(),
        }
    }

    fn job(&self, game: GameId) -> Option<Arc<Job>> {
        self.jobs.lock().get(&game).cloned()
    }

    /// The review of the game as it stands, as far as that has got.
    pub async fn read(&self, table: &Table) -> Result<Review, Refusal> {
        let stored = self.services.store.review(table).await?;
        let read = |(json, worker): (String, ServerId)| {
            let mut review = stored_review::read(&json, &table.record(None))?;
            if worker == ServerId::NONE && review.status == ReviewStatus::Running {
                review.status = ReviewStatus::Stopped;
            }
            let job = self.job(table.id()).filter(|job| {
                worker == self.services.member.id && job.table.game() == table.game()
            });
            Some(job.map_or(review, |job| job.report(ReviewStatus::Running)))
        };
        Ok(stored.and_then(read).unwrap_or_else(|| Review {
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
        let earlier = self.job(table.id());
        if let Some(job) = &earlier {
            job.started().await;
        }
        let kept = self.read(table).await?;
        if matches!(kept.status, ReviewStatus::Running | ReviewStatus::Complete) && !kept.outdated {
            return Ok(());
        }
        let job = Job::new(Arc::clone(table), study::review(table)?, Some(charge()?));
        if let Some(job) = earlier {
            job.stop().await;
        }
        self.launch(job, None).await
    }

    /// Returns once its row is stored: a new one, or the one that was with the server `from`.
    async fn launch(self: &Arc<Self>, job: Job, from: Option<ServerId>) -> Result<(), Refusal> {
        let (job, reviews) = (Arc::new(job), Arc::clone(self));
        let rival = match self.jobs.lock().entry(job.table.id()) {
            Entry::Occupied(rival) => Some(Arc::clone(rival.get())),
            Entry::Vacant(place) => (place.insert(Arc::clone(&job)), None).1,
        };
        if let Some(rival) = rival {
            rival.started().await;
            return Ok(());
        }
        detached(async move {
            let (store, own) = (&reviews.services.store, reviews.services.member.id);
            let report = job.stored_report(ReviewStatus::Running);
            let is_ours = match from {
                None => store
                    .begin_review(&job.table, own, report)
                    .await
                    .map(|()| true),
                Some(from) => store.pass_review(job.table.id(), [from, own], None).await,
            };
            job.stage.send_replace(Stage::Running);
            let runs = matches!(is_ours, Ok(true));
            tokio::spawn(async move {
                if runs {
                    job.run(&reviews.services).await;
                }
                reviews.jobs.lock().remove(&job.table.id());
                job.stage.send_replace(Stage::Done);
            });
            is_ours.map(drop)
        })
        .await
    }

    /// What was found so far is kept.
    pub async fn stop(&self, table: &Table) -> Result<(), Refusal> {
        if let Some(job) = self.job(table.id()) {
            job.stop().await;
        }
        self.services.store.stop_review(table.id()).await
    }

    /// Begins again the reviews whose servers have stopped.
    pub async fn claim_due(self: &Arc<Self>, rooms: &Rooms) -> Result<(), Refusal> {
        let store = &self.services.store;
        for (game, worker) in store.due_reviews(self.services.member.id).await? {
            if self.job(game).is_some() {
                continue;
            }
            let table = unless_gone(rooms.get(game).await)?.map(|room| room.table());
            if let Some(table) = table
                && self.read(&table).await?.status == ReviewStatus::Running
                && let Ok(review) = study::review(&table)
            {
                self.launch(Job::new(table, review, None), Some(worker))
                    .await?;
            } else {
                store
                    .pass_review(game, [worker, ServerId::NONE], None)
                    .await?;
            }
        }
        Ok(())
    }
}
