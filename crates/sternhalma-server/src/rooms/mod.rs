//! The games in memory. A room hosts one table: it gives it commands one at a time, stores each
//! change, tells the sockets, and runs the task that the table asks for next.
//!
//! No server owns a game. A room is a copy of what is stored, a change is stored only if that copy
//! was the latest, and otherwise the room reads the game again and tries once more.

mod batch;
mod change;
mod feed;
mod frames;
mod presence;
mod registry;
mod room;
mod search;
mod series;
mod sync;
mod tasks;
mod upkeep;
mod watcher;

pub use change::{Applied, until_stored};
pub use registry::Rooms;
pub use room::Room;
pub use series::unless_gone;
pub use watcher::Watcher;
