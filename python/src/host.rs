//! Searching while other Python threads run, until a signal such as Ctrl-C arrives.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use sternhalma_engine::Host;

/// Each look for a signal may have to wait for the interpreter.
const LOOK_MILLIS: u64 = 100;

pub struct PythonHost {
    started: Instant,
    threads: usize,
    /// Python runs a signal's handler only on its own main thread, which can only be this one.
    caller: ThreadId,
    next_look: AtomicU64,
    interruption: OnceLock<PyErr>,
}

/// If a signal's handler raises an exception, the search stops and this returns that.
pub fn search<T: Send>(
    py: Python<'_>,
    threads: usize,
    work: impl FnOnce(&PythonHost) -> T + Send,
) -> PyResult<T> {
    let host = PythonHost {
        started: Instant::now(),
        threads,
        caller: thread::current().id(),
        next_look: AtomicU64::new(LOOK_MILLIS),
        interruption: OnceLock::new(),
    };
    let found = py.detach(|| work(&host));
    host.interruption.into_inner().map_or(Ok(found), Err)
}

impl Host for PythonHost {
    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        let now = self.elapsed().as_millis() as u64;
        if now >= self.next_look.load(Relaxed) && thread::current().id() == self.caller {
            self.next_look.store(now + LOOK_MILLIS, Relaxed);
            if let Some(Err(exception)) = Python::try_attach(|py| py.check_signals()) {
                let _ = self.interruption.set(exception);
            }
        }
        self.interruption.get().is_some()
    }

    fn threads(&self) -> usize {
        self.threads
    }

    fn spread(&self, work: &(dyn Fn(usize) + Sync)) {
        thread::scope(|scope| {
            for number in 1..self.threads {
                // A helper that the system refuses makes the search weaker, not wrong.
                let _ = thread::Builder::new().spawn_scoped(scope, move || work(number));
            }
            work(0);
        });
    }
}
