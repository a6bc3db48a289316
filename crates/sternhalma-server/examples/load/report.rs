//! A load, and how a site bore it.

use std::fmt;
use std::time::Duration;

use crate::server::show_megabytes;

pub const LATENCY_TARGET: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub struct Load {
    pub games: usize,
    /// Over all games. Each game's first two are its players'.
    pub sockets: usize,
    /// The connections to each server that carry the moves.
    pub movers: usize,
    /// Moves a second, over all games.
    pub rate: usize,
    pub time: Duration,
    /// The target for each process.
    pub megabytes: f64,
    /// Asks for `brief=1`, as the page does.
    pub is_brief: bool,
}

pub struct Report {
    pub load: Load,
    /// From when each move was due to its last viewer, in rising order.
    pub latencies: Vec<Duration>,
    pub lost: usize,
    pub unseen: usize,
    /// Of the largest process.
    pub megabytes: Option<f64>,
    /// Of all the servers, without any PostgreSQL.
    pub busy_time: Option<Duration>,
}

/// `times` are in rising order.
pub fn percentile(times: &[Duration], percent: usize) -> Duration {
    times[(times.len() * percent).div_ceil(100) - 1]
}

impl Report {
    fn percentile(&self, percent: usize) -> Duration {
        percentile(&self.latencies, percent)
    }

    pub fn holds(&self) -> bool {
        let fits = self
            .megabytes
            .is_none_or(|megabytes| megabytes < self.load.megabytes);
        self.lost == 0 && self.unseen == 0 && fits && self.percentile(99) < LATENCY_TARGET
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Load {
            games,
            sockets,
            rate,
            time,
            ..
        } = self.load;
        let (moves, verdict) = (
            self.latencies.len(),
            if self.holds() { "held" } else { "MISSED" },
        );
        writeln!(
            f,
            "{games} games, {sockets} sockets, {rate} moves a second for {time:?}: {verdict}"
        )?;
        writeln!(
            f,
            "  {moves} moves, {} lost, {} missed by a viewer",
            self.lost, self.unseen
        )?;
        let [median, p99, worst] = [50, 99, 100].map(|percent| self.percentile(percent));
        writeln!(
            f,
            "  to the last viewer: median {median:.1?}, 99th percentile {p99:.1?}, worst {worst:.1?}"
        )?;
        write!(f, "  peak memory {}", show_megabytes(self.megabytes))?;
        match self.busy_time {
            Some(time) => write!(
                f,
                "; {:.0?} of the servers' CPU for each move",
                time / moves as u32
            ),
            None => Ok(()),
        }
    }
}
