#![doc = include_str!("../README.md")]

mod engine;
mod host;
mod level;
mod limits;

pub use engine::Engine;
pub use host::{Host, Report};
pub use level::{Level, LevelError};
pub use limits::Limits;
