#![doc = include_str!("../README.md")]

mod choices;
pub mod coach;
mod engine;
mod geometry;
mod guide;
mod host;
mod level;
mod limits;
mod network;
mod search;
mod solver;
#[cfg(any(test, feature = "training"))]
#[doc(hidden)]
pub mod training;

pub use engine::Engine;
pub use host::{Host, Report};
pub use level::{Level, LevelError};
pub use limits::Limits;
pub use solver::{NotSolitaire, Solution, Solver};
