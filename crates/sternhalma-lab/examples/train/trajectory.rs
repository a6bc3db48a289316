//! What the trainer learns from: one player's positions through a game.

use sternhalma::{Corner, Position};
use sternhalma_engine::internals::{NetworkKind, input};

/// The positions that a player's moves left, each with what it turned out to be worth. Only what
/// changes from one to the next is kept, since that is all that learning has to touch.
pub struct Trajectory {
    /// The inputs that are on in the first position.
    pub first: Vec<u16>,
    /// Those on in the last.
    pub last: Vec<u16>,
    /// How many of the positions arose in the game. The rest are where other moves would have led.
    pub played: usize,
    /// An input that goes off, and one that comes on.
    exchanges: Vec<[u16; 2]>,
    /// How many exchanges lead to each position, and its target in moves.
    samples: Vec<(usize, f32)>,
}

impl Trajectory {
    /// The positions may be in either order of time. There is no trajectory without one.
    pub fn new(
        kind: NetworkKind,
        player: Corner,
        valued: &[(Position, f32)],
    ) -> Option<Trajectory> {
        let inputs = |position: &Position| {
            let pegs = kind.owners(player).flat_map(|(owner, first)| {
                (position.pegs(owner).iter()).map(move |hole| first + input(player, hole))
            });
            pegs.chain([kind.inputs() as u16 - 1]).collect()
        };
        let mut before = &valued.first()?.0;
        let mut trajectory = Trajectory {
            first: inputs(before),
            last: inputs(&valued.last()?.0),
            played: valued.len(),
            exchanges: Vec::new(),
            samples: Vec::with_capacity(valued.len()),
        };
        for (now, target) in valued {
            let earlier = trajectory.exchanges.len();
            for (owner, first) in kind.owners(player) {
                let (old, new) = (before.pegs(owner), now.pegs(owner));
                let moved = (old - new).iter().zip(new - old);
                let input = |hole| first + input(player, hole);
                (trajectory.exchanges).extend(moved.map(|(off, on)| [input(off), input(on)]));
            }
            trajectory
                .samples
                .push((trajectory.exchanges.len() - earlier, *target));
            before = now;
        }
        Some(trajectory)
    }

    /// Each position in turn: the exchanges that lead to it, and its target.
    pub fn samples(&self) -> impl ExactSizeIterator<Item = (&[[u16; 2]], f32)> {
        let mut rest = self.exchanges.as_slice();
        self.samples.iter().map(move |&(count, target)| {
            let exchanges;
            (exchanges, rest) = rest.split_at(count);
            (exchanges, target)
        })
    }
}
