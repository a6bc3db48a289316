//! The `serve` and `backup` commands, through the real binary.

mod crashes;
mod launch;
mod same_record;
mod support;
