//! The `engine`, `match` and `bench` commands, through the real binary.

mod bench;
mod engine;
mod faults;
mod matches;
mod support;
