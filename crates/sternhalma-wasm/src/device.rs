//! One worker's part in hosting.

use std::time::Duration;

use sternhalma_engine::{Engine, coach};
use sternhalma_table::protocol::to_json;

use crate::call::{Answer, Call};
use crate::clock::Clock;
use crate::{play, rest};

/// Answers the page's calls, one at a time. A call and its answer are JSON, and `body` is that of
/// a request.
pub struct Device {
    now: fn() -> Duration,
    engine: Option<Engine>,
    /// A worker is given one review at most.
    review: Option<coach::Review>,
}

impl Device {
    /// `now` is a steady clock.
    pub const fn new(now: fn() -> Duration) -> Self {
        Self {
            now,
            engine: None,
            review: None,
        }
    }

    /// `None` if the call needs more than playing does.
    pub fn play(&mut self, call: &str, body: &[u8]) -> Option<String> {
        let clock = Clock::start(self.now);
        let call = Call::read(call, body);
        let answer = call.and_then(|call| play::answer(&call, &mut self.engine, &clock));
        Some(to_json(&answer.transpose()?.unwrap_or_else(Answer::from)))
    }

    /// Answers any call.
    pub fn answer(&mut self, call: &str, body: &[u8]) -> String {
        self.play(call, body).unwrap_or_else(|| {
            let clock = Clock::start(self.now);
            let call = Call::read(call, body);
            let answer = call.and_then(|call| rest::answer(&call, &mut self.review, &clock));
            to_json(&answer.unwrap_or_else(Answer::from))
        })
    }
}
