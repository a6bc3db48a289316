//! What each client may do, and how often.

use std::collections::HashMap;
use std::fmt;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use sternhalma_table::{ErrorCode, Refusal};

use crate::limits::{Limits, Rate};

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

/// One kind of thing that a client may do only so often.
pub struct Allowance {
    rate: Rate,
    limiter: DefaultKeyedRateLimiter<Client>,
    code: ErrorCode,
    what: &'static str,
}

impl Allowance {
    fn new(rate: Rate, code: ErrorCode, what: &'static str) -> Self {
        let quota = Quota::with_period(rate.interval).zip(NonZeroU32::new(rate.burst));
        let (quota, burst) = quota.expect("a rate allows something");
        Self {
            rate,
            limiter: RateLimiter::keyed(quota.allow_burst(burst)),
            code,
            what,
        }
    }

    pub fn spend(&self, client: Client, count: usize) -> Result<(), Refusal> {
        let count = NonZeroU32::new(count.try_into().unwrap_or(u32::MAX));
        let Some(count) = count.filter(|_| client != Client::Trusted) else {
            return Ok(());
        };
        let wait = match self.limiter.check_key_n(&client, count) {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(refused)) => refused.wait_time_from(self.limiter.clock().now()),
            Err(_) => self.rate.interval * count.get(),
        };
        let (what, seconds) = (self.what, wait.as_secs() + 1);
        let message = format!("too many {what} from your address; try again in {seconds} s");
        Err(Refusal::new(self.code, message).with("seconds", seconds))
    }
}

pub struct Throttle {
    pub requests: Allowance,
    pub new_games: Allowance,
    pub chat: Allowance,
    pub studies: Allowance,
    connections_per_client: u32,
    connections: Mutex<HashMap<Client, u32>>,
}

impl Throttle {
    pub fn new(limits: &Limits) -> Self {
        use ErrorCode::{TooManyGames, TooManyRequests};
        Self {
            requests: Allowance::new(limits.requests, TooManyRequests, "requests"),
            new_games: Allowance::new(limits.new_games, TooManyGames, "new games"),
            chat: Allowance::new(limits.chat, TooManyRequests, "chat messages"),
            studies: Allowance::new(limits.studies, TooManyRequests, "hints and analyses"),
            connections_per_client: limits.connections_per_client,
            connections: Mutex::default(),
        }
    }

    /// Counts a connection for as long as the ticket lives.
    pub fn connect(self: &Arc<Self>, client: Client) -> Result<Ticket, Refusal> {
        let limit = self.connections_per_client;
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
        for allowance in [&self.requests, &self.new_games, &self.chat, &self.studies] {
            allowance.limiter.retain_recent();
        }
        self.connections.lock().retain(|_, count| *count > 0);
    }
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
    fn one_subscriber_is_one_client() {
        let client = |text: &str| Client::at(text.parse().unwrap());
        assert_eq!(client("2001:db8:0:1::1"), client("2001:db8:0:1:ffff::2"));
        assert_ne!(client("2001:db8:0:1::1"), client("2001:db8:0:2::1"));
        assert_eq!(client("::ffff:192.0.2.1"), client("192.0.2.1"));
        assert_ne!(client("::ffff:192.0.2.1"), client("::ffff:192.0.2.2"));
    }
}
