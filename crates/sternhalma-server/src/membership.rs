//! This server among those that share its database. Each renews a lease, and one whose lease ends
//! counts as dead: the others take over its work, and its visitors count as gone. That is never
//! unsafe, since every change is checked against the game's revision.

use std::time::Duration;

use parking_lot::Mutex;
use sternhalma_table::{Refusal, Timestamp};

use crate::clock::{self, now};
use crate::failure::unless_late;
use crate::store::{Lease, ServerId, Store};

const LEASE: Duration = Duration::from_secs(3);
pub const RENEWAL: Duration = Duration::from_millis(750);

pub struct Membership {
    pub id: ServerId,
    lease: Mutex<Lease>,
    /// Held while the lease is renewed, or the clock would be corrected twice.
    renewing: tokio::sync::Mutex<()>,
}

impl Membership {
    pub fn new() -> Self {
        Self {
            id: ServerId::generate(),
            lease: Mutex::new(Lease {
                expires: Timestamp::default(),
                up_since: now(),
            }),
            renewing: tokio::sync::Mutex::default(),
        }
    }

    /// Since when some server has been up, with its database. Nobody is charged for time before it.
    pub fn up_since(&self) -> Timestamp {
        self.lease.lock().up_since
    }

    fn has_lapsed(&self) -> bool {
        self.lease.lock().expires <= now()
    }

    /// After an outage, finds out about it before any clock is judged to have run out.
    pub async fn catch_up(&self, store: &Store) -> Result<(), Refusal> {
        if !store.is_shared() || !self.has_lapsed() {
            return Ok(());
        }
        let _renewing = unless_late(self.renewing.lock()).await?;
        match self.has_lapsed() {
            true => Box::pin(self.renew(store)).await,
            false => Ok(()),
        }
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
        let renewing = self.renewing.lock().await;
        self.renew(store).await?;
        drop(renewing);
        let Lease { expires, up_since } = *self.lease.lock();
        let renewed = expires - LEASE;
        // After an outage, the others have a while to come back.
        if up_since + LEASE < renewed {
            store.end_leases(ServerId::NONE, renewed).await?;
        }
        Ok(())
    }

    /// Lets the others take over at once.
    pub async fn leave(&self, store: &Store) {
        if store.is_shared() {
            let _ = store.end_leases(self.id, Timestamp::default()).await;
        }
    }
}
