//! What a search needs from its caller, and what it tells them.

use std::time::{Duration, Instant};

use sternhalma::Move;

/// The clock, the stop signal and the threads of one search. An [`Instant`] is a host with one
/// thread, whose clock started then.
pub trait Host: Sync {
    /// The time since the search was asked for.
    fn elapsed(&self) -> Duration;

    /// Whether the search should return at once with the best move so far. It is asked often.
    fn is_cancelled(&self) -> bool {
        false
    }

    /// Takes the best line so far, each time that the search has gone deeper.
    fn report(&self, _report: &Report) {}

    /// The number of threads that [`Host::spread`] runs.
    fn threads(&self) -> usize {
        1
    }

    /// Calls `work` with each number below [`Host::threads`], all at the same time, and returns
    /// when every call has.
    fn spread(&self, work: &(dyn Fn(usize) + Sync)) {
        work(0);
    }
}

impl Host for Instant {
    fn elapsed(&self) -> Duration {
        Instant::elapsed(self)
    }
}

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The move to play.
    pub best: Move,
    /// The play that is expected, beginning with `best`.
    pub line: Vec<Move>,
    /// How far the mover is ahead, in hundredths of a move. In solitaire it is the moves still
    /// needed, as a negative number.
    pub score: i32,
    /// How deep the search went.
    pub depth: u32,
    /// How many positions had their moves generated.
    pub nodes: u64,
}
