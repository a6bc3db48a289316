//! The few threads on which all computers think, away from those that serve people.
//!
//! `dispatch` sends work to one of two lanes. A lane's `shares` choose whose turn it is, and that
//! client's `queue` chooses the work. Neither reads a clock, so their tests need none.

mod dispatch;
mod lane;
mod queue;
mod shares;

pub use dispatch::{Awaited, Pool};
pub use queue::Priority;
