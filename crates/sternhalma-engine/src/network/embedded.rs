//! The networks that are built into the program, or that a browser supplies.

use std::sync::OnceLock;

use sternhalma::Position;

use super::{
    file::{Weights, decode},
    kind::NetworkKind,
    weights::Network,
};

macro_rules! files {
    ($($name:literal),+ $(,)?) => {
        const FILES: &[&str] = &[$($name),+];

        #[cfg(not(all(feature = "host-weights", target_family = "wasm")))]
        fn read(kind: NetworkKind) -> &'static [u8] {
            const BYTES: &[&[u8]] = &[$(include_bytes!(concat!("../../weights/", $name))),+];
            BYTES[kind as usize]
        }
    };
}

// In the order of `NetworkKind`.
files![
    "solitaire.bin",
    "two.bin",
    "three.bin",
    "four.bin",
    "six.bin",
    "solitaire-15.bin",
    "two-15.bin",
];

/// Gives the bytes of a file in `weights/`, by its name, when a search first needs them. With it a
/// browser downloads only the networks that it uses.
#[cfg(all(feature = "host-weights", target_family = "wasm"))]
pub static WEIGHTS_SOURCE: OnceLock<fn(&str) -> Vec<u8>> = OnceLock::new();

#[cfg(all(feature = "host-weights", target_family = "wasm"))]
fn read(kind: NetworkKind) -> &'static [u8] {
    let source = WEIGHTS_SOURCE.get().expect("the host sets it first");
    source(FILES[kind as usize]).leak()
}

/// The networks that one search uses.
#[derive(Clone, Copy)]
pub struct Networks<'a> {
    /// The network for the players at the table.
    pub main: (NetworkKind, &'a Network),
    /// The network for one player's race.
    pub alone: (NetworkKind, &'a Network),
}

impl Networks<'static> {
    /// The built-in networks for this position.
    pub fn embedded(position: &Position) -> Self {
        static LOADED: [OnceLock<Network>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        let load = |kind: NetworkKind| {
            let weights = move || decode(read(kind)).expect("our own files are sound").1;
            let unpack = || Network::later(weights, kind);
            (kind, LOADED[kind as usize].get_or_init(unpack))
        };
        Networks {
            main: load(NetworkKind::of(position)),
            alone: load(NetworkKind::alone(position.rules().pegs())),
        }
    }
}

impl<'a> Networks<'a> {
    /// The same, with these weights in place of the network of their kind.
    pub(crate) fn with(self, weights: Option<&'a Weights>) -> Self {
        let choose = |(kind, own)| match weights {
            Some(weights) if weights.kind == kind => (kind, &*weights.network),
            _ => (kind, own),
        };
        Networks {
            main: choose(self.main),
            alone: choose(self.alone),
        }
    }
}
