//! The `serve` and `backup` commands, through the real binary.

mod crashes;
#[cfg(unix)]
mod hangup;
mod launch;
mod same_record;
mod support;
