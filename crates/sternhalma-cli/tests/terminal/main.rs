//! `show`, `perft`, `completions` and plain `play`, through the real binary.

mod frame;
mod play;
mod saving;
mod show;
mod solve;
mod support;
