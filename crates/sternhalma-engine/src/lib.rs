#![doc = include_str!("../README.md")]

mod bench;
pub mod coach;
mod engine;
mod geometry;
mod goals;
mod host;
#[doc(hidden)]
pub mod internals;
mod limits;
mod network;
mod pathfinding;
mod root_moves;
mod search;
mod shut_in;
mod skill;
mod solver;
mod teams;

pub use engine::Engine;
pub use host::{Host, Report};
pub use limits::{Limits, share_of_clock};
pub use network::{Weights, WeightsError};
pub use solver::{NotSolitaire, Solution, Solver};
pub use sternhalma::{Level, LevelError};
