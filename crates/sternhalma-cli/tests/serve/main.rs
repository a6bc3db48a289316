//! The `serve` command and the operator's tools, through the real binary.

mod crashes;
#[cfg(unix)]
mod full_disk;
#[cfg(unix)]
mod hangup;
mod launch;
mod operating;
mod same_record;
mod support;
