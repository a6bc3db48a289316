//! Things of which a client may have only so many at a time.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use sternhalma_table::{ErrorCode, Refusal};

use super::client::Client;

/// Nobody knows when a place will be free, so this is only advice.
const RETRY_SECONDS: u32 = 5;

#[derive(Default)]
struct Counts {
    by_client: HashMap<Client, usize>,
    total: usize,
}

#[derive(Default)]
pub struct Places(Arc<Mutex<Counts>>);

impl Places {
    pub(super) fn taken(&self) -> usize {
        self.0.lock().total
    }

    /// `check` is given the number of places that the client has, and that all clients have.
    pub(super) fn take(
        &self,
        client: Client,
        check: impl FnOnce(usize, usize) -> Result<(), Refusal>,
    ) -> Result<Place, Refusal> {
        let mut counts = self.0.lock();
        let own = counts.by_client.get(&client).copied().unwrap_or(0);
        check(own, counts.total)?;
        counts.by_client.insert(client, own + 1);
        counts.total += 1;
        Ok(Place {
            counts: Arc::clone(&self.0),
            client,
        })
    }

    /// A client gets another of `capacity` places only while it has fewer than are free. So one
    /// alone gets half of them, two get a third each, and a newcomer finds room.
    pub(super) fn take_share(
        &self,
        client: Client,
        capacity: usize,
        what: &str,
    ) -> Result<Place, Refusal> {
        self.take(client, |own, total| match capacity - total {
            0 => {
                let message = format!("the server has too many {what}; try again in a while");
                Err(Refusal::new(ErrorCode::ServerFull, message))
            }
            free if own >= free && client != Client::Trusted => {
                let message = format!("your address has {own} {what}; wait for one to finish");
                let refusal = Refusal::new(ErrorCode::TooManyRequests, message);
                Err(refusal.with("seconds", RETRY_SECONDS))
            }
            _ => Ok(()),
        })
    }
}

/// It is given back when it is dropped.
pub struct Place {
    counts: Arc<Mutex<Counts>>,
    client: Client,
}

impl Place {
    pub fn client(&self) -> Client {
        self.client
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut counts = self.counts.lock();
        counts.total -= 1;
        if let Some(own @ 2..) = counts.by_client.remove(&self.client) {
            counts.by_client.insert(self.client, own - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    #[test]
    fn greedy_clients_leave_room_for_the_next() {
        let places = Places::default();
        let take = |last| places.take_share(Client::at([192, 0, 2, last].into()), 64, "reviews");
        let take_all = |last| Vec::from_iter(iter::from_fn(|| take(last).ok()));
        let mut held: Vec<_> = (1..=7).map(take_all).collect();
        assert_eq!(
            Vec::from_iter(held.iter().map(Vec::len)),
            [32, 16, 8, 4, 2, 1, 1]
        );
        assert_eq!(take(8).err().unwrap().code(), ErrorCode::ServerFull);

        held[0].pop();
        assert_eq!(take(1).err().unwrap().code(), ErrorCode::TooManyRequests);
        assert!(take(8).is_ok());
        drop(held);
        assert!(places.0.lock().by_client.is_empty());
    }
}
