//! Ports, addresses and connections: everything beneath the routes.

mod accept;
mod addresses;
mod bind;
mod stream;

pub use accept::{Acceptor, Peer};
pub use addresses::{lan_addresses, local_address};
pub use bind::{bind, bind_metrics};
