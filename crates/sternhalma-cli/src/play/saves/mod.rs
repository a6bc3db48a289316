//! Games on disk: written whole or not at all, and never over a file that is not ours.

mod draft;
mod keeper;
mod kept_file;
mod lock;
mod replace;
mod shelf;
mod write;

pub use keeper::{Existing, Keeper};
pub use shelf::Shelf;
pub use write::AlreadyExists;
