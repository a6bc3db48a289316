//! The few threads on which all computers think, away from those that serve people.

mod queue;
mod study;
mod threads;

pub use queue::Priority;
pub use threads::Pool;
