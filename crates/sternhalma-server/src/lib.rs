#![doc = include_str!("../README.md")]

// A change flows one way: `routes` → the game's `room` → its `table`, which asks the rules →
// `store` → the reply and the room's sockets. A computer's move, found in the `pool`, enters the
// room by the same door.

mod clock;
mod error;
mod folder;
mod launch;
mod limits;
mod lobby;
mod net;
mod pool;
mod protocol;
mod puzzles;
mod refusal;
mod reviews;
mod room;
mod routes;
mod secret;
mod settings;
mod store;
mod table;
#[cfg(test)]
mod tests;
mod throttle;

pub use error::Error;
pub use launch::{Event, serve};
pub use settings::Settings;
pub use store::backup;
