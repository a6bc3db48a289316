//! A move in 16 bits, for the hash tables.

use sternhalma::{Hole, Move};

const SWAP: u16 = 1 << 15;

#[inline]
pub(super) fn pack_move(chosen: Move) -> u16 {
    let pack = |(from, to): (Hole, Hole)| (from.index() << 8 | to.index()) as u16;
    chosen.ends().map_or(0, pack) | (u16::from(matches!(chosen, Move::Swap { .. })) * SWAP)
}

#[inline]
pub(super) fn unpack_move(packed: u16) -> Option<Move> {
    let [from, to] = (packed & !SWAP).to_be_bytes().map(usize::from);
    let (from, to) = (*Hole::ALL.get(from)?, *Hole::ALL.get(to)?);
    Some(match packed {
        0 => Move::Pass,
        SWAP.. => Move::Swap { from, to },
        _ => Move::Travel { from, to },
    })
}
