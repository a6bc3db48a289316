use std::num::NonZeroU32;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use sternhalma_table::{ErrorCode, Refusal};

use super::client::Client;
use crate::limits::Rate;

/// One kind of thing that a client may do only so often.
pub struct Allowance {
    rate: Rate,
    limiter: DefaultKeyedRateLimiter<Client>,
    code: ErrorCode,
    excess: &'static str,
}

impl Allowance {
    pub(super) fn new(rate: Rate, code: ErrorCode, excess: &'static str) -> Self {
        let quota = Quota::with_period(rate.interval).zip(NonZeroU32::new(rate.burst));
        let (quota, burst) = quota.expect("a rate allows something");
        Self {
            rate,
            limiter: RateLimiter::keyed(quota.allow_burst(burst)),
            code,
            excess,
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
        let (excess, seconds) = (self.excess, wait.as_secs() + 1);
        let message = format!("{excess} from your address; try again in {seconds} s");
        Err(Refusal::new(self.code, message).with("seconds", seconds))
    }

    pub(super) fn forget_quiet_clients(&self) {
        self.limiter.retain_recent();
    }
}
