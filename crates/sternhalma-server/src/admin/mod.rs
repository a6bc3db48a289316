//! The operator's tools. They work on the database alone, and running servers follow it.

mod players;
mod site;

pub use self::players::{Report, Suspension};
pub use self::site::{Admin, Ban, GameDetails};
