//! The networks that are built into the program, or that a browser supplies.

use std::sync::OnceLock;

use sternhalma::{Players, Position};

use super::{
    file::{Weights, decode},
    kind::{NetworkKind, Variant},
    weights::Network,
};

macro_rules! files {
    ($($name:literal: $players:ident $variant:ident,)+) => {
        /// The name of each file in `weights/`, and what it is for.
        pub const FILES: &[(&str, NetworkKind)] =
            &[$(($name, NetworkKind { players: Players::$players, variant: Variant::$variant })),+];

        #[cfg(not(all(feature = "host-weights", target_family = "wasm")))]
        fn read(file: usize) -> &'static [u8] {
            const BYTES: &[&[u8]] = &[$(include_bytes!(concat!("../../weights/", $name))),+];
            BYTES[file]
        }
    };
}

files! {
    "solitaire.bin": One Standard,
    "two.bin": Two Standard,
    "three.bin": Three Standard,
    "four.bin": Four Standard,
    "six.bin": Six Standard,
    "solitaire-15.bin": One FifteenPegs,
    "two-15.bin": Two FifteenPegs,
    "three-15.bin": Three FifteenPegs,
    "solitaire-long.bin": One LongHops,
    "two-long.bin": Two LongHops,
    "three-long.bin": Three LongHops,
    "four-long.bin": Four LongHops,
    "six-long.bin": Six LongHops,
    "two-pairs.bin": Four TwoTeams,
    "two-threes.bin": Six TwoTeams,
    "three-pairs.bin": Six ThreeTeams,
}

/// Gives the bytes of a file in `weights/`, by its name, when a search first needs them. With it a
/// browser downloads only the networks that it uses.
#[cfg(all(feature = "host-weights", target_family = "wasm"))]
pub static WEIGHTS_SOURCE: OnceLock<fn(&str) -> Vec<u8>> = OnceLock::new();

#[cfg(all(feature = "host-weights", target_family = "wasm"))]
fn read(file: usize) -> &'static [u8] {
    let source = WEIGHTS_SOURCE.get().expect("the host sets it first");
    source(FILES[file].0).leak()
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
            let file = FILES.iter().position(|&(_, its)| its == kind);
            let file = file.expect("every table that the rules allow has one");
            let weights = move || decode(read(file)).expect("our own files are sound").1;
            (
                kind,
                LOADED[file].get_or_init(|| Network::later(weights, kind)),
            )
        };
        let [main, alone] = NetworkKind::used_in(position);
        Networks {
            main: load(main),
            alone: load(alone),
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
