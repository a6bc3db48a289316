//! `show`, `review`, `perft`, `completions` and plain `play`, through the real binary.

mod frame;
mod losses;
mod people;
mod play;
#[cfg(unix)]
mod privacy;
mod review;
mod saving;
mod show;
mod solve;
mod support;
mod teams;
