//! Real servers on a real PostgreSQL, which these tests stop and start. `.ci/postgres` puts its
//! programs on `PATH`.
#![cfg(unix)]

mod connecting;
mod faults;
mod fleet;
mod players;
mod postgres;
