//! Events: rounds of games for a room full of people. `docs/club.md` describes them.
//!
//! An [`Event`] decides, as a table does, and has no I/O. [`Events`] stores what it decides, in one
//! commit with all that follows for its games.

mod entries;
mod event;
mod export;
mod format;
mod hosting;
mod pairing;
pub mod protocol;
mod registry;
mod request;
mod rounds;
mod standings;
#[cfg(test)]
mod tests;
mod view;
mod watcher;

pub use event::{Event, Number};
pub use export::{games_as_records, standings_as_csv};
pub use registry::{Cost, Current, Events, no_such_event};
pub use request::Request;
pub use watcher::{Audiences, EventWatcher};
