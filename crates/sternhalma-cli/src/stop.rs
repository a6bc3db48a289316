//! The signal that ends a long command early.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Context;

#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A signal that Ctrl+C and SIGTERM set too.
    pub fn on_termination() -> anyhow::Result<Self> {
        let stop = Self::default();
        for &signal in signal_hook::consts::TERM_SIGNALS {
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
