//! What an engine may spend on a move.

use std::time::Duration;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Limit {
    pub movetime: Option<Duration>,
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    /// Its clock for a game.
    pub time: Option<Duration>,
    pub increment: Option<Duration>,
}

impl Limit {
    /// The limit as `go` spells it, apart from the clock.
    pub fn go_words(&self) -> String {
        let limits = [
            ("movetime", self.movetime.map(|time| time.as_millis())),
            ("nodes", self.nodes.map(u128::from)),
            ("depth", self.depth.map(u128::from)),
        ];
        let words = limits.map(|(key, value)| Some(format!(" {key} {}", value?)));
        words.into_iter().flatten().collect()
    }
}

pub fn millis(count: u32) -> Duration {
    Duration::from_millis(count.into())
}
