//! Which network serves which game.

use std::sync::OnceLock;

use sternhalma::{Corner, Hole, Pegs, Position};

use super::{Network, weights_in};
use crate::geometry::seen_from;

/// A kind of game that has a network of its own. Those for two players give the lead of the one who
/// has just moved. The others give the moves that that player still needs, as a negative number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seating {
    Solitaire,
    Two,
    Three,
    Four,
    Six,
    Solitaire15,
    Two15,
}

const FILES: [&[u8]; 7] = [
    include_bytes!("../../weights/solitaire.bin"),
    include_bytes!("../../weights/two.bin"),
    include_bytes!("../../weights/three.bin"),
    include_bytes!("../../weights/four.bin"),
    include_bytes!("../../weights/six.bin"),
    include_bytes!("../../weights/solitaire-15.bin"),
    include_bytes!("../../weights/two-15.bin"),
];

impl Seating {
    /// The smallest table that has everyone in the position, turned if need be: under `finish=all`
    /// any corners may be left.
    pub fn of(position: &Position) -> Seating {
        let seats = position
            .corners()
            .fold(0u8, |seats, corner| seats | 1 << corner.index());
        let fits = |tables: &[u8]| tables.iter().any(|table| seats & !table == 0);
        match position.rules().pegs() {
            pegs if seats.count_ones() == 1 => Seating::alone(pegs),
            Pegs::Fifteen => Seating::Two15,
            _ if fits(&[0b001_001, 0b010_010, 0b100_100]) => Seating::Two,
            _ if fits(&[0b010_101, 0b101_010]) => Seating::Three,
            _ if fits(&[0b011_011, 0b110_110, 0b101_101]) => Seating::Four,
            _ => Seating::Six,
        }
    }

    pub fn alone(pegs: Pegs) -> Seating {
        if pegs == Pegs::Fifteen {
            Seating::Solitaire15
        } else {
            Seating::Solitaire
        }
    }

    pub fn is_duel(self) -> bool {
        matches!(self, Seating::Two | Seating::Two15)
    }

    /// The corners that the network sees are this many apart.
    #[inline]
    pub fn spacing(self) -> usize {
        match self {
            Seating::Solitaire | Seating::Solitaire15 => 6,
            Seating::Two | Seating::Two15 => 3,
            Seating::Three => 2,
            Seating::Four | Seating::Six => 1,
        }
    }

    #[inline]
    pub fn inputs(self) -> usize {
        6 / self.spacing() * Hole::COUNT + 1
    }

    /// Each corner that `player`'s network sees, with the first of its inputs.
    #[inline]
    pub fn owners(self, player: Corner) -> impl Iterator<Item = (Corner, u16)> {
        let (spacing, count) = (self.spacing(), self.inputs() / Hole::COUNT);
        (0..count).map(move |nth| (player.rotated(nth * spacing), (nth * Hole::COUNT) as u16))
    }
}

/// The input for a peg, counted from the first of its owner's.
#[inline]
pub(crate) fn input(player: Corner, hole: Hole) -> u16 {
    seen_from(player, hole).index() as u16
}

/// The networks that one search uses.
#[derive(Clone, Copy)]
pub(crate) struct Networks<'a> {
    pub table: (Seating, &'a Network),
    pub alone: (Seating, &'a Network),
}

impl Networks<'static> {
    pub fn embedded(position: &Position) -> Self {
        static LOADED: [OnceLock<Network>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        let load = |seating: Seating| {
            let unpack = || Network::new(&weights_in(FILES[seating as usize]), seating);
            (seating, LOADED[seating as usize].get_or_init(unpack))
        };
        Networks {
            table: load(Seating::of(position)),
            alone: load(Seating::alone(position.rules().pegs())),
        }
    }
}
