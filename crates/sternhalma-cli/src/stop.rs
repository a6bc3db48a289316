//! The signal that ends a long command early.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Context;

/// Ctrl+C, SIGTERM, and the closing of the terminal unless the program was started under `nohup`.
pub fn signals() -> Vec<c_int> {
    let signals = signal_hook::consts::TERM_SIGNALS.iter().copied();
    signals.chain(hangup()).collect()
}

#[cfg(unix)]
fn hangup() -> Option<c_int> {
    // Safe Rust cannot ask whether a signal is ignored, but a child inherits that, and can try it.
    let mut trial = std::process::Command::new("/bin/sh");
    let outcome = trial.args(["-c", "kill -HUP $$"]).output();
    let is_ignored = outcome.is_ok_and(|outcome| outcome.status.success());
    (!is_ignored).then_some(signal_hook::consts::SIGHUP)
}

#[cfg(not(unix))]
fn hangup() -> Option<c_int> {
    None
}

#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A signal that each of [`signals`] sets too.
    pub fn on_termination() -> anyhow::Result<Self> {
        let stop = Self::default();
        for signal in signals() {
            signal_hook::flag::register(signal, Arc::clone(&stop.0))
                .context("cannot listen for Ctrl+C")?;
        }
        Ok(stop)
    }

    pub fn set(&self) {
        self.0.store(true, Ordering::SeqCst);
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }
}
