//! What the trainer learns from: one player's positions through a game.

use sternhalma::{Corner, Position};

use crate::network::{Seating, input};

/// The positions that a player's moves left, each with what it turned out to be worth. Only what
/// changes from one to the next is kept, since that is all that learning has to touch.
pub(super) struct Trail {
    /// The inputs that are on in the first position.
    pub first: Vec<u16>,
    /// Those on in the last.
    pub last: Vec<u16>,
    /// An input that goes off, and one that comes on.
    exchanges: Vec<[u16; 2]>,
    /// How many exchanges lead to each position, and its worth in moves.
    stops: Vec<(usize, f32)>,
}

impl Trail {
    /// The positions may be in either order of time. There is no trail without one.
    pub fn new(seating: Seating, player: Corner, valued: &[(&Position, f32)]) -> Option<Trail> {
        let inputs = |position: &Position| {
            let pegs = seating.owners(player).flat_map(|(owner, first)| {
                (position.pegs(owner).iter()).map(move |hole| first + input(player, hole))
            });
            pegs.chain([seating.inputs() as u16 - 1]).collect()
        };
        let mut before = valued.first()?.0;
        let mut trail = Trail {
            first: inputs(before),
            last: inputs(valued.last()?.0),
            exchanges: Vec::new(),
            stops: Vec::with_capacity(valued.len()),
        };
        for &(now, worth) in valued {
            let earlier = trail.exchanges.len();
            for (owner, first) in seating.owners(player) {
                let (old, new) = (before.pegs(owner), now.pegs(owner));
                let moved = (old - new).iter().zip(new - old);
                let input = |hole| first + input(player, hole);
                (trail.exchanges).extend(moved.map(|(off, on)| [input(off), input(on)]));
            }
            trail.stops.push((trail.exchanges.len() - earlier, worth));
            before = now;
        }
        Some(trail)
    }

    /// Each position in turn: the exchanges that lead to it, and its worth.
    pub fn stops(&self) -> impl ExactSizeIterator<Item = (&[[u16; 2]], f32)> {
        let mut rest = self.exchanges.as_slice();
        self.stops.iter().map(move |&(count, worth)| {
            let exchanges;
            (exchanges, rest) = rest.split_at(count);
            (exchanges, worth)
        })
    }
}
