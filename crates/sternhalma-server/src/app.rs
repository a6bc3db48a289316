//! One running server: what its requests share, and the work that nobody asks for.

use std::sync::Arc;
use std::time::Duration;

use sternhalma_table::{ErrorCode, Refusal, SeatKind, Table};
use tokio::time::{sleep, timeout};

use crate::bans::Bans;
use crate::clock::now;
use crate::club::devices::{self, Devices};
use crate::club::events::{Audiences, Events};
use crate::club::{erasure, push, seeks};
use crate::event::Event;
use crate::membership::RENEWAL;
use crate::net;
use crate::reviews::Reviews;
use crate::rooms::Rooms;
use crate::services::Services;
use crate::settings::{Reach, Settings};
use crate::throttle::Throttle;

const HEALTH_PATIENCE: Duration = Duration::from_secs(3);
const EXPIRY_INTERVAL: Duration = Duration::from_secs(3600);
/// How often the store is asked for work that no server has, and for changes that were not announced.
const CLAIM_INTERVAL: Duration = Duration::from_secs(1);
const POLL_INTERVAL: Duration = Duration::from_secs(2);

pub struct App {
    pub settings: Settings,
    pub port: u16,
    pub services: Arc<Services>,
    pub rooms: Arc<Rooms>,
    pub reviews: Arc<Reviews>,
    pub events: Arc<Events>,
    pub audiences: Arc<Audiences>,
    pub throttle: Arc<Throttle>,
    pub bans: Bans,
    pub devices: Devices,
    on_event: Box<dyn Fn(Event) + Send + Sync>,
}

impl App {
    pub fn new(
        settings: Settings,
        port: u16,
        services: Services,
        on_event: Box<dyn Fn(Event) + Send + Sync>,
    ) -> Self {
        let services = Arc::new(services);
        let rooms = Arc::new(Rooms::new(Arc::clone(&services)));
        let events = Arc::new(Events::new(Arc::clone(&services), Arc::clone(&rooms)));
        Self {
            port,
            rooms,
            audiences: Arc::new(Audiences::new(Arc::clone(&events))),
            events,
            reviews: Arc::new(Reviews::new(Arc::clone(&services))),
            throttle: Arc::new(Throttle::new(&settings.limits)),
            bans: Bans::default(),
            devices: Devices::new(Arc::clone(&services)),
            services,
            settings,
            on_event,
        }
    }

    /// Where other devices reach this server directly.
    pub fn lan_addresses(&self) -> Vec<String> {
        match self.settings.reach() {
            Reach::Lan => net::lan_addresses(self.port),
            _ => Vec::new(),
        }
    }

    pub fn announce_listening(&self) {
        let (address, lan_addresses) = (net::local_address(self.port), self.lan_addresses());
        (self.on_event)(Event::Listening {
            address,
            lan_addresses,
        });
    }

    pub fn announce_open_seats(&self, table: &Table) {
        let mut corners = table.corners_of(SeatKind::Open).peekable();
        let addresses = corners.peek().map(|_| self.lan_addresses());
        let Some(origin) = addresses.iter().flatten().next() else {
            return;
        };
        for corner in corners {
            (self.on_event)(Event::SeatOpen {
                corner: corner.number(),
                link: format!("{origin}/g/{}?seat={corner}", table.id()),
            });
        }
    }

    /// Fails if a change could not be stored now.
    pub async fn check_health(&self) -> Result<(), Refusal> {
        let silent = || {
            Refusal::new(
                ErrorCode::StorageFailed,
                "the server's database does not answer",
            )
        };
        let Services { store, member, .. } = &*self.services;
        // The lease shows whether commits return, which a check that changes no row cannot.
        let check = async {
            member.catch_up(store).await?;
            store.check_health().await
        };
        match timeout(HEALTH_PATIENCE, check)
            .await
            .map_err(|_| silent())?
        {
            // The check changes nothing either way.
            Err(refusal) if refusal.code() == ErrorCode::OutcomeUnknown => Err(silent()),
            outcome => outcome,
        }
    }

    /// Never completes.
    pub async fn maintain(&self) {
        let Services { store, member, .. } = &*self.services;
        let (rooms, reviews) = (&self.rooms, &self.reviews);
        let sender = push::Sender::new(&self.settings);
        let expire = async {
            if let Some(period) = self.settings.retention {
                let in_use = |id| rooms.is_open(id);
                every(EXPIRY_INTERVAL, || async {
                    store.delete_events_before(now() - period).await?;
                    store.delete_games_before(now() - period, in_use).await
                })
                .await;
            }
        };
        let share = async {
            if store.is_shared() {
                tokio::join!(
                    every(POLL_INTERVAL, || rooms.clear_stranded()),
                    rooms.follow_announcements(),
                );
            }
        };
        let sweep = async {
            let idle = self.settings.limits.idle;
            loop {
                sleep(idle / 4).await;
                self.rooms.sweep(idle);
                self.throttle.forget_quiet_clients();
                self.services.pool.forget_still_games();
            }
        };
        tokio::join!(
            every(RENEWAL, || member.keep_up(store)),
            every(CLAIM_INTERVAL, || rooms.claim_due()),
            every(CLAIM_INTERVAL, || reviews.claim_due(rooms)),
            every(POLL_INTERVAL, || rooms.poll()),
            every(POLL_INTERVAL, || self.bans.refresh(store)),
            every(devices::CHECK_INTERVAL, || self
                .devices
                .check_all(self.settings.limits.idle)),
            every(CLAIM_INTERVAL, || seeks::pair_all(&self.services, rooms)),
            every(POLL_INTERVAL, || erasure::finish_all(store, rooms)),
            every(CLAIM_INTERVAL, || sender.send_due(store)),
            share,
            expire,
            sweep,
        );
    }
}

/// The store logs its failures, and the next time may go better.
async fn every<F: Future<Output = Result<(), Refusal>>>(interval: Duration, chore: impl Fn() -> F) {
    loop {
        let _ = chore().await;
        sleep(interval).await;
    }
}
