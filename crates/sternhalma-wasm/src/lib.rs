//! The host of tables in a browser. It keeps no game: the page's `js/local/` stores them, hands
//! each call those that it is about, and stores what the call changed before it shows that.
//!
//! Two modules are built from it. `examples/play.rs` has only what a game needs, since the first
//! move waits for its download, and `examples/whole.rs` has everything.

#[cfg(target_family = "wasm")]
pub mod bindings;
mod call;
mod clock;
mod device;
mod merge;
mod play;
mod rest;
mod saved;
mod watch;

pub use device::Device;
