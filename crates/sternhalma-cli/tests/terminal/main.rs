//! `show`, `review`, `perft`, `completions` and plain `play`, through the real binary.

mod frame;
mod play;
mod review;
mod saving;
mod show;
mod solve;
mod support;
