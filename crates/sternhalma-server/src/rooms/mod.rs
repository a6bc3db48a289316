//! The games in memory. A room hosts one table: it gives it commands one at a time, stores each
//! change, tells the sockets, and runs the task that the table asks for next.

mod feed;
mod registry;
mod room;
mod search;
mod series;
mod watcher;

pub use registry::Rooms;
pub use room::{Applied, Room};
pub use series::unless_gone;
pub use watcher::Watcher;
