//! The sentences that several commands share.

mod game;
mod rules;

pub use game::*;
pub use rules::*;
