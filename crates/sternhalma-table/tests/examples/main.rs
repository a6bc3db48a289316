//! Short stories at a table, each of which once ended wrongly.

#[path = "../common/mod.rs"]
mod common;
mod consent;
mod host;
mod limits;
mod names;
mod records;
mod returning;
mod scene;
