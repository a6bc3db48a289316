//! Short stories at a table.

mod choosing;
mod clocks;
#[path = "../common/mod.rs"]
mod common;
mod consent;
mod handicaps;
mod host;
mod hostless;
mod limits;
mod names;
mod playing_on;
mod records;
mod results;
mod returning;
mod scene;
mod teams;
