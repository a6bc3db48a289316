use std::time::Duration;

use sternhalma_engine::Host;

/// The host of a search. The page cancels one by ending its worker, which nothing else can reach
/// while it runs.
pub struct Clock {
    now: fn() -> Duration,
    started: Duration,
}

impl Clock {
    pub fn start(now: fn() -> Duration) -> Self {
        let started = now();
        Self { now, started }
    }

    pub fn restarted(&self) -> Self {
        Self::start(self.now)
    }
}

impl Host for Clock {
    fn elapsed(&self) -> Duration {
        (self.now)().saturating_sub(self.started)
    }
}
