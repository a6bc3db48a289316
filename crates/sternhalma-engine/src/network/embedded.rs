//! The networks that are built into the program.

use std::sync::OnceLock;

use sternhalma::Position;

use super::{
    kind::NetworkKind,
    weights::{Network, weights_in},
};

/// In the order of [`NetworkKind`].
const FILES: [&[u8]; 7] = [
    include_bytes!("../../weights/solitaire.bin"),
    include_bytes!("../../weights/two.bin"),
    include_bytes!("../../weights/three.bin"),
    include_bytes!("../../weights/four.bin"),
    include_bytes!("../../weights/six.bin"),
    include_bytes!("../../weights/solitaire-15.bin"),
    include_bytes!("../../weights/two-15.bin"),
];

/// The networks that one search uses.
#[derive(Clone, Copy)]
pub struct Networks<'a> {
    /// The network for the players at the table.
    pub main: (NetworkKind, &'a Network),
    /// The network for one player's race.
    pub alone: (NetworkKind, &'a Network),
}

impl Networks<'static> {
    pub(crate) fn embedded(position: &Position) -> Self {
        static LOADED: [OnceLock<Network>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        let load = |kind: NetworkKind| {
            let unpack = || Network::new(&weights_in(FILES[kind as usize]), kind);
            (kind, LOADED[kind as usize].get_or_init(unpack))
        };
        Networks {
            main: load(NetworkKind::of(position)),
            alone: load(NetworkKind::alone(position.rules().pegs())),
        }
    }
}
