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
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

pub use engine::Engine;
pub use host::{Host, Report};
pub use level::{Level, LevelError};
pub use limits::Limits;
pub use solver::{NotSolitaire, Solution, Solver};

/// TUNING
pub static TUNE: [std::sync::atomic::AtomicI32; 64] =
    [const { std::sync::atomic::AtomicI32::new(i32::MIN) }; 64];
#[inline(always)]
pub(crate) fn tune(i: usize, default: i32) -> i32 {
    let v = TUNE[i].load(std::sync::atomic::Ordering::Relaxed);
    if v == i32::MIN { default } else { v }
}
