//! The clock, threads and `info` lines of one search.

use std::collections::HashMap;
use std::fmt::Write as _;
use std::io::{self, Write};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use sternhalma_engine::{Host, Report};

use super::options::Options;

/// Lines found sooner than this wait for a later write. Waking the runner for each of them would
/// take a real share of a 1 ms search.
const QUIET_START: Duration = Duration::from_millis(10);

pub struct UgiHost<'a> {
    started: Instant,
    options: &'a Options,
    is_stopped: &'a (dyn Fn() -> bool + Sync),
    info: Mutex<Info>,
    failure: OnceLock<io::Error>,
}

#[derive(Default)]
struct Info {
    unsent: String,
    /// By rank.
    latest: HashMap<usize, Report>,
}

impl<'a> UgiHost<'a> {
    pub fn new(
        started: Instant,
        options: &'a Options,
        is_stopped: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        Self {
            started,
            options,
            is_stopped,
            info: Mutex::default(),
            failure: OnceLock::new(),
        }
    }

    /// The lines that are still to be printed, unless printing has failed.
    pub fn into_unsent(self) -> io::Result<String> {
        let info = self
            .info
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        self.failure.into_inner().map_or(Ok(info.unsent), Err)
    }
}

impl Host for UgiHost<'_> {
    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        (self.is_stopped)() || self.failure.get().is_some()
    }

    fn report(&self, report: &Report) {
        let mut info = self.info.lock().unwrap_or_else(PoisonError::into_inner);
        if info.latest.insert(report.rank, report.clone()).as_ref() == Some(report) {
            return;
        }
        let elapsed = self.elapsed();
        info.unsent += &info_line(report, self.options.lines > 1, elapsed);
        if elapsed >= QUIET_START
            && let Err(error) = io::stdout().write_all(std::mem::take(&mut info.unsent).as_bytes())
        {
            let _ = self.failure.set(error);
        }
    }

    fn threads(&self) -> usize {
        self.options.threads
    }

    fn spread(&self, work: &(dyn Fn(usize) + Sync)) {
        thread::scope(|scope| {
            for number in 1..self.options.threads {
                // A helper that the system refuses makes the search weaker, not wrong.
                let _ = thread::Builder::new().spawn_scoped(scope, move || work(number));
            }
            work(0);
        });
    }
}

fn info_line(report: &Report, is_ranked: bool, elapsed: Duration) -> String {
    let Report {
        depth,
        score,
        nodes,
        ..
    } = report;
    let (time, nps) = (
        elapsed.as_millis(),
        u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1),
    );
    let rank = match is_ranked {
        true => format!(" multipv {}", report.rank),
        false => String::new(),
    };
    let mut line =
        format!("info depth {depth}{rank} score cp {score} nodes {nodes} nps {nps} time {time} pv");
    for expected in &report.line {
        let _ = write!(line, " {expected}");
    }
    line + "\n"
}
