//! Counts a search's nodes and says when it must stop.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use crate::Host;

/// About 30 µs of work: often enough for a limit of a millisecond, and rarely enough to be free.
const NODES_BETWEEN_CHECKS: u64 = 64;

/// The limits of one search, shared by its threads.
pub(crate) struct Budget<'a> {
    pub host: &'a dyn Host,
    pub time: Duration,
    pub nodes: u64,
    pub depth: u32,
    spent: AtomicU64,
    is_stopped: AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(host: &'a dyn Host, time: Duration, nodes: u64, depth: u32) -> Self {
        Budget {
            host,
            time,
            nodes,
            depth,
            spent: AtomicU64::new(0),
            is_stopped: AtomicBool::new(false),
        }
    }

    /// One thread's share of the counting.
    pub fn meter(&self) -> Meter<'_> {
        Meter {
            budget: self,
            unreported: 0,
            is_stopped: self.spent() >= self.nodes,
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// Stops every thread.
    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    /// Whether the host has cancelled the search, or its time is up.
    pub fn is_cut_short(&self) -> bool {
        self.host.is_cancelled() || (self.time != Duration::MAX && self.host.elapsed() >= self.time)
    }

    /// A generous guess at the number of nodes that the time and node limits allow.
    pub fn expected_nodes(&self) -> u64 {
        const NODES_A_MICROSECOND: u64 = 3;
        let micros = u64::try_from(self.time.as_micros()).unwrap_or(u64::MAX);
        let by_time = micros.saturating_mul(NODES_A_MICROSECOND * self.host.threads() as u64);
        by_time.min(self.nodes)
    }
}

pub(crate) struct Meter<'a> {
    budget: &'a Budget<'a>,
    unreported: u64,
    is_stopped: bool,
}

impl Meter<'_> {
    #[inline]
    pub fn count(&mut self, nodes: u64) {
        self.unreported += nodes;
        if self.unreported >= NODES_BETWEEN_CHECKS.min(self.budget.nodes / 8) {
            self.check();
        }
    }

    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// The nodes of all threads so far.
    pub fn spent(&self) -> u64 {
        self.budget.spent() + self.unreported
    }

    fn check(&mut self) {
        let budget = self.budget;
        budget
            .spent
            .fetch_add(std::mem::take(&mut self.unreported), Relaxed);
        self.is_stopped |= budget.spent() >= budget.nodes
            || budget.is_stopped.load(Relaxed)
            || budget.is_cut_short();
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.budget.spent.fetch_add(self.unreported, Relaxed);
    }
}
