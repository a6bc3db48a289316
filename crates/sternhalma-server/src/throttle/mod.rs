//! What each client may do, how often, and how much of it at once.

mod allowance;
mod client;
mod places;
mod quotas;

pub use client::Client;
pub use places::Place;
pub use quotas::Throttle;
