//! Games' reviews. One that is under way is a row that names its server, so any server can report
//! on it, stop it, or take it over.

mod job;
mod registry;

pub use registry::Reviews;
