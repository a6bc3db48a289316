//! What a search needs from its caller, and what it tells them.

use std::time::{Duration, Instant};

use sternhalma::Move;

/// The clock, the stop signal and the threads of one search. An [`Instant`] is a host with one
/// thread, whose clock started then.
///
/// This host stops a search that has no limit, once it has reached depth 3:
///
/// ```
/// use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
/// use std::time::{Duration, Instant};
/// use sternhalma::Game;
/// use sternhalma_engine::{Engine, Host, Level, Limits, Report};
///
/// struct Watcher {
///     started: Instant,
///     depth: AtomicU32,
/// }
///
/// impl Host for Watcher {
///     fn elapsed(&self) -> Duration {
///         self.started.elapsed()
///     }
///
///     fn report(&self, report: &Report) {
///         self.depth.store(report.depth, Relaxed);
///     }
///
///     fn is_cancelled(&self) -> bool {
///         self.depth.load(Relaxed) >= 3
///     }
/// }
///
/// let host = Watcher { started: Instant::now(), depth: AtomicU32::new(0) };
/// let endless = Limits::new(Level::MAX).with_time(Duration::MAX);
/// let report = Engine::new(7).search(&Game::default(), &endless, &host).unwrap();
/// assert!(report.depth >= 3);
/// ```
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
    ///
    /// ```
    /// # use std::time::{Duration, Instant};
    /// # use sternhalma_engine::{Engine, Host, Level, Limits};
    /// struct TwoThreads(Instant);
    ///
    /// impl Host for TwoThreads {
    ///     fn elapsed(&self) -> Duration {
    ///         self.0.elapsed()
    ///     }
    ///
    ///     fn threads(&self) -> usize {
    ///         2
    ///     }
    ///
    ///     fn spread(&self, work: &(dyn Fn(usize) + Sync)) {
    ///         std::thread::scope(|scope| {
    ///             scope.spawn(|| work(1));
    ///             work(0);
    ///         });
    ///     }
    /// }
    ///
    /// let limits = Limits::new(Level::MAX).with_nodes(1000);
    /// let host = TwoThreads(Instant::now());
    /// assert!(Engine::new(7).search(&Default::default(), &limits, &host).is_some());
    /// ```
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
    /// 1 for the best move, 2 for the next best, and so on.
    pub rank: usize,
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
