use std::time::Duration;

use sternhalma_table::{ErrorCode, Refusal};

use super::allowance::Allowance;
use super::client::Client;
use super::places::{Place, Places};
use crate::limits::{Limits, Rate};

const WARNINGS: Rate = Rate {
    burst: 1,
    interval: Duration::from_secs(60),
};

pub struct Throttle {
    pub requests: Allowance,
    pub files: Allowance,
    pub new_games: Allowance,
    pub new_events: Allowance,
    pub chat: Allowance,
    pub studies: Allowance,
    pub names: Allowance,
    pub recoveries: Allowance,
    /// In bytes, for new games, records, chat and reviews.
    pub storage: Allowance,
    /// In bytes, for moves and the like. It is apart, so that games go on when the other is spent.
    pub play_storage: Allowance,
    /// The lines in the log that say that a client is over a limit.
    warnings: Allowance,
    connections: Places,
    running_reviews: Places,
    waiting_studies: Places,
    limits: Limits,
}

impl Throttle {
    pub fn new(limits: &Limits) -> Self {
        let requests = |rate, excess| Allowance::new(rate, ErrorCode::TooManyRequests, excess);
        Self {
            requests: requests(limits.requests, "too many requests"),
            new_games: Allowance::new(
                limits.new_games,
                ErrorCode::TooManyGames,
                "too many new games",
            ),
            files: requests(limits.files, "too many requests"),
            new_events: requests(limits.new_events, "too many new events"),
            chat: requests(limits.chat, "too many chat messages"),
            studies: requests(limits.studies, "too many hints and analyses"),
            names: requests(limits.names, "too many new names"),
            recoveries: requests(limits.recoveries, "too many recovery codes"),
            storage: requests(limits.storage, "too much has been stored"),
            play_storage: requests(limits.storage, "too many moves"),
            warnings: requests(WARNINGS, "too many warnings"),
            connections: Places::default(),
            running_reviews: Places::default(),
            waiting_studies: Places::default(),
            limits: limits.clone(),
        }
    }

    pub fn connect(&self, client: Client) -> Result<Place, Refusal> {
        let limit = self.limits.connections_per_client;
        self.connections.take(client, |own, _| {
            if client == Client::Trusted || own < limit {
                return Ok(());
            }
            let message = format!("your address already has {limit} connections open");
            Err(Refusal::new(ErrorCode::TooManyConnections, message).with("limit", limit))
        })
    }

    pub fn begin_review(&self, client: Client) -> Result<Place, Refusal> {
        let capacity = self.limits.running_reviews;
        (self.running_reviews).take_share(client, capacity, "reviews under way")
    }

    pub fn reviews_under_way(&self) -> usize {
        self.running_reviews.taken()
    }

    pub fn begin_study(&self, client: Client) -> Result<Place, Refusal> {
        let capacity = self.limits.waiting_studies;
        (self.waiting_studies).take_share(client, capacity, "hints and analyses waiting")
    }

    /// Tells the operator whom they might ban.
    pub fn note_refusal(&self, client: Client, code: ErrorCode) {
        if code.status() == 429 && self.warnings.spend(client, 1).is_ok() {
            tracing::warn!(%client, ?code, "a client is over a limit");
        }
    }

    pub fn forget_quiet_clients(&self) {
        for allowance in [
            &self.requests,
            &self.new_games,
            &self.files,
            &self.new_events,
            &self.chat,
            &self.studies,
            &self.names,
            &self.recoveries,
            &self.storage,
            &self.play_storage,
            &self.warnings,
        ] {
            allowance.forget_quiet_clients();
        }
    }
}
