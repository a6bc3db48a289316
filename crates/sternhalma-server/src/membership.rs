//! This server among those that share its database. Each renews a lease, and one whose lease ends
//! counts as dead: the others take over its work, and its visitors count as gone. That is never
//! unsafe, since every change is checked against the game's revision.
//!
//! The leases also tell when no server was up, so that clocks are not charged for it. A server that
//! is alone keeps its lease in memory, and notes on disk now and then that it is still up.

use std::time::Duration;

use parking_lot::Mutex;
use sternhalma_table::{Refusal, Timestamp, Uptime};

use crate::clock::{self, now};
use crate::failure::unless_late;
use crate::store::{Lease, ServerId, Store};

const LEASE: Duration = Duration::from_secs(3);
/// If a lone server stops for longer, its machine has slept or its disk has failed.
const LONE_LEASE: Duration = Duration::from_secs(10);
/// While no time runs out this soon, a lone server spares its disk, and notes that it is up only once in `RARELY`.
const SOON: Duration = Duration::from_secs(3 * 60 * 60);
const RARELY: Duration = Duration::from_secs(60);
pub const RENEWAL: Duration = Duration::from_millis(750);

pub struct Membership {
    pub id: ServerId,
    lease: Mutex<Lease>,
    /// Held while the lease is renewed, or the clock would be corrected twice.
    renewing: tokio::sync::Mutex<()>,
    /// When a lone server last noted that it was up.
    noted: Mutex<Timestamp>,
}

/// For a lone server that has been down since it was `seen`, and for `downtime_ms` before that.
fn lone_lease_after(seen: Timestamp, downtime_ms: u64) -> Lease {
    let since = now();
    let outage = since.since(seen).as_millis() as u64;
    Lease {
        expires: since + LONE_LEASE,
        uptime: Uptime {
            since,
            downtime_ms: Some(downtime_ms.saturating_add(outage)),
        },
    }
}

impl Membership {
    pub fn new() -> Self {
        Self {
            id: ServerId::generate(),
            lease: Mutex::new(Lease {
                expires: Timestamp::default(),
                uptime: Uptime::since(now()),
            }),
            renewing: tokio::sync::Mutex::default(),
            noted: Mutex::default(),
        }
    }

    /// Finds out for how long a lone server has been down.
    pub async fn start_alone(&self, store: &Store) {
        // With no note that can be read, the outage counts as so long that every move begins afresh.
        let last_up = store.last_up().await.unwrap_or_default();
        let (seen, downtime) = last_up.unwrap_or_default();
        *self.lease.lock() = lone_lease_after(seen, downtime.try_into().unwrap_or(0));
    }

    /// When some server has been up, with its database.
    pub fn uptime(&self) -> Uptime {
        self.lease.lock().uptime
    }

    fn has_lapsed(&self) -> bool {
        self.lease.lock().expires <= now()
    }

    /// After an outage, finds out about it before any clock is judged to have run out.
    pub async fn catch_up(&self, store: &Store) -> Result<(), Refusal> {
        if !store.is_shared() {
            self.catch_up_alone();
        }
        if !self.has_lapsed() {
            return Ok(());
        }
        let _renewing = unless_late(self.renewing.lock()).await?;
        match self.has_lapsed() {
            true => Box::pin(self.renew(store)).await,
            false => Ok(()),
        }
    }

    fn catch_up_alone(&self) {
        let mut lease = self.lease.lock();
        if lease.expires <= now() {
            let downtime = lease.uptime.downtime_ms.unwrap_or(0);
            *lease = lone_lease_after(lease.expires - LONE_LEASE, downtime);
        }
    }

    /// `rarely` is how seldom will do if no time runs out soon. With no task in any game, nothing
    /// is written at all: the next start then counts too long an outage, which no turn has spanned.
    async fn renew_alone(&self, store: &Store, rarely: Duration) -> Result<(), Refusal> {
        self.catch_up_alone();
        let (began, noted) = (now(), *self.noted.lock());
        let downtime = self.uptime().downtime_ms.unwrap_or(0);
        let wake = store.first_wake().await?;
        if wake.is_some_and(|wake| wake < began + SOON || began.since(noted) >= rarely) {
            store.note_up(began, downtime.cast_signed()).await?;
            *self.noted.lock() = began;
        }
        let mut lease = self.lease.lock();
        lease.expires = lease.expires.max(began + LONE_LEASE);
        Ok(())
    }

    async fn renew(&self, store: &Store) -> Result<(), Refusal> {
        let asked = now();
        let lease = store.renew_lease(self.id, LEASE).await?;
        clock::follow(asked, lease.expires - LEASE);
        *self.lease.lock() = lease;
        Ok(())
    }

    /// Renews this server's lease, and ends those that have run out.
    pub async fn keep_up(&self, store: &Store) -> Result<(), Refusal> {
        if !store.is_shared() {
            return self.renew_alone(store, RARELY).await;
        }
        let renewing = self.renewing.lock().await;
        self.renew(store).await?;
        drop(renewing);
        let Lease { expires, uptime } = *self.lease.lock();
        let renewed = expires - LEASE;
        // After an outage, the others have a while to come back.
        if uptime.since + LEASE < renewed {
            store.end_leases(ServerId::NONE, renewed).await?;
        }
        Ok(())
    }

    /// Lets the others take over at once.
    pub async fn leave(&self, store: &Store) {
        let _ = match store.is_shared() {
            true => store.end_leases(self.id, Timestamp::default()).await,
            false => self.renew_alone(store, Duration::ZERO).await,
        };
    }
}
