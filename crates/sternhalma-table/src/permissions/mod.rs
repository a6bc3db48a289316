//! Who may do what, and why not. A command asks here before it acts, and the state that viewers
//! draw asks the same questions, so the two cannot differ.

mod actions;
mod chat;
mod common;
mod help;
mod offers;
mod play;
mod seats;
mod takeback;

pub use actions::Action;
pub(crate) use offers::Intent;
pub(crate) use seats::Return;
