#![doc = include_str!("../README.md")]

// A change flows one way: `http` → the game's room in `rooms` → its table, which decides →
// `store` → the reply and the room's sockets. A computer's move, found in the `pool`, is a command
// like any other.

mod admin;
mod app;
mod backup;
mod bans;
mod clock;
mod club;
mod error;
mod event;
mod failure;
mod folder;
mod glicko;
mod http;
mod launch;
mod limits;
mod membership;
mod metrics;
mod net;
mod pool;
#[doc(hidden)]
pub mod private;
mod push_host;
mod results;
mod reviews;
mod rooms;
mod services;
mod settings;
mod store;
#[cfg(test)]
mod tests;
mod throttle;
mod tls;
mod transfer;

pub use admin::{Admin, Ban, GameDetails, Report, Suspension};
pub use backup::{DamagedGames, backup, restore};
pub use error::{Error, Flaws};
pub use event::Event;
pub use launch::serve;
pub use push_host::{ParsePushHostError, PushHost};
pub use settings::{Network, Settings};
pub use store::{DatabaseUrl, Overview, ParseDatabaseUrlError};
pub use transfer::move_to_postgres;
