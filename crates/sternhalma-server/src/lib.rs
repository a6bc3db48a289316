//! Serves Chinese Checkers to browsers and scripts, and keeps the games in SQLite.
//!
//! ```no_run
//! use sternhalma_server::{Event, Settings, serve};
//!
//! # async fn example() -> Result<(), sternhalma_server::Error> {
//! let announce = |event| {
//!     if let Event::Listening { address, .. } = event {
//!         println!("Play at {address}");
//!     }
//! };
//! let shutdown = async { drop(tokio::signal::ctrl_c().await) };
//! serve(Settings::new("games").with_lan(true), announce, shutdown).await
//! # }
//! ```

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
