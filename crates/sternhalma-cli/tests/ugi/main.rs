//! The `engine`, `match` and `bench` commands, through the real binary.

mod bench;
mod cutegames;
mod engine;
mod faults;
#[cfg(unix)]
mod interruptions;
mod matches;
mod options;
mod support;
mod teams;
