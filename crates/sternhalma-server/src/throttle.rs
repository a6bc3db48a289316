//! What each client may do, and how often.

use std::collections::HashMap;
use std::fmt;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::limits::{Limits, Rate};
use crate::protocol::ErrorCode;
use crate::refusal::Refusal;

/// Whom a limit is counted against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Client {
    /// The operator's own machine, to which no rate applies.
    Trusted,
    Network(IpAddr),
}

impl Client {
    pub fn at(address: IpAddr) -> Self {
        Self::Network(match address.to_canonical() {
            // One subscriber has a whole /64.
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

impl fmt::Display for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Trusted => f.write_str("loopback"),
            Self::Network(address) => address.fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Request,
    NewGame,
    Chat,
    Study,
}

pub struct Throttle {
    limits: Limits,
    /// When each allowance will be whole again. One that is whole needs no entry.
    refilled: Mutex<HashMap<(Client, Action), Instant>>,
    connections: Mutex<HashMap<Client, u32>>,
}

impl Throttle {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            refilled: Mutex::default(),
            connections: Mutex::default(),
        }
    }

    pub fn spend(&self, client: Client, action: Action, count: u32) -> Result<(), Refusal> {
        if client == Client::Trusted {
            return Ok(());
        }
        let (rate, code, what) = match action {
            Action::Request => (self.limits.requests, ErrorCode::TooManyRequests, "requests"),
            Action::NewGame => (self.limits.new_games, ErrorCode::TooManyGames, "new games"),
            Action::Study => (
                self.limits.studies,
                ErrorCode::TooManyRequests,
                "hints and analyses",
            ),
            Action::Chat => (
                self.limits.chat,
                ErrorCode::TooManyRequests,
                "chat messages",
            ),
        };
        let now = Instant::now();
        let mut refilled = self.refilled.lock();
        spend(
            refilled.entry((client, action)).or_insert(now),
            rate,
            count,
            now,
        )
        .map_err(|wait| {
            let seconds = wait.as_secs() + 1;
            let message = format!("too many {what} from your address; try again in {seconds} s");
            Refusal::new(code, message).with("seconds", seconds)
        })
    }

    /// Counts a connection for as long as the ticket lives.
    pub fn connect(self: &Arc<Self>, client: Client) -> Result<Ticket, Refusal> {
        let limit = self.limits.connections_per_client;
        let mut connections = self.connections.lock();
        let count = connections.entry(client).or_default();
        if client != Client::Trusted && *count >= limit {
            let message = format!("your address already has {limit} connections open");
            return Err(Refusal::new(ErrorCode::TooManyConnections, message).with("limit", limit));
        }
        *count += 1;
        Ok(Ticket {
            throttle: Arc::clone(self),
            client,
        })
    }

    pub fn forget_quiet_clients(&self) {
        let now = Instant::now();
        self.refilled.lock().retain(|_, refilled| *refilled > now);
        self.connections.lock().retain(|_, count| *count > 0);
    }
}

/// The generic cell rate algorithm. The error is how long to wait.
fn spend(refilled: &mut Instant, rate: Rate, count: u32, now: Instant) -> Result<(), Duration> {
    let later = now.max(*refilled) + rate.interval * count;
    let furthest = now + rate.interval * rate.burst;
    if later > furthest {
        return Err(later - furthest);
    }
    *refilled = later;
    Ok(())
}

pub struct Ticket {
    throttle: Arc<Throttle>,
    client: Client,
}

impl Drop for Ticket {
    fn drop(&mut self) {
        if let Some(count) = self.throttle.connections.lock().get_mut(&self.client) {
            *count -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_refills_but_never_past_its_burst() {
        let second = Duration::from_secs(1);
        let rate = Rate {
            burst: 3,
            interval: second,
        };
        let start = Instant::now();
        let mut refilled = start;
        assert_eq!(spend(&mut refilled, rate, 3, start), Ok(()));
        assert_eq!(spend(&mut refilled, rate, 1, start), Err(second));
        assert_eq!(spend(&mut refilled, rate, 1, start + second), Ok(()));
        assert_eq!(
            spend(&mut refilled, rate, 4, start + second * 100),
            Err(second)
        );
    }

    #[test]
    fn one_subscriber_is_one_client() {
        let client = |text: &str| Client::at(text.parse().unwrap());
        assert_eq!(client("2001:db8:0:1::1"), client("2001:db8:0:1:ffff::2"));
        assert_ne!(client("2001:db8:0:1::1"), client("2001:db8:0:2::1"));
        assert_eq!(client("::ffff:192.0.2.1"), client("192.0.2.1"));
        assert_ne!(client("::ffff:192.0.2.1"), client("::ffff:192.0.2.2"));
    }
}
