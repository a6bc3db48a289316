//! A player who counts ground gained and nothing else, as many people and most programs do.

use std::sync::LazyLock;

use sternhalma::{Corner, Hole, Move, Position};
use sternhalma_engine::internals::{ahead_of, row, seen_from};

/// They look for what could follow this many of the moves.
const CONSIDERED: usize = 10;

/// Even a greedy player takes care once all their pegs have reached this row.
const LAST_STRETCH: u8 = 9;

/// For each player and hole, the steps to go, with extra for a straggler and for a peg out to one side.
static COSTS: LazyLock<[[i32; Hole::COUNT]; 6]> = LazyLock::new(|| {
    Corner::ALL.map(|player| {
        Hole::ALL.map(|hole| {
            let hole = seen_from(player, hole);
            let steps = hole.distance(Corner::Four.tip()) as i32;
            let across = hole.distance(hole.mirrored()) as i32;
            32 * steps + steps * steps + across * across / 2
        })
    })
});

/// Whether the player to move is so near the end that they would stop being greedy.
pub fn is_on_last_stretch(position: &Position) -> bool {
    let player = position.turn();
    (position.pegs(player).iter()).all(|hole| row(player, hole) >= LAST_STRETCH)
}

/// The move that gains most together with the next, if the rivals keep still.
pub fn greedy_move(position: &Position) -> Move {
    let player = position.turn();
    let costs = &COSTS[player.index()];
    let gain = |(from, to): (Hole, Hole)| costs[from.index()] - costs[to.index()];
    let mut gains: Vec<(i32, Move)> = (position.moves().iter())
        .map(|chosen| (chosen.ends().map_or(0, gain), chosen))
        .collect();
    if gains.len() > CONSIDERED {
        gains.select_nth_unstable_by_key(CONSIDERED, |&(gain, _)| -gain);
        gains.truncate(CONSIDERED);
    }
    let with_next = |&(first, chosen): &(i32, Move)| {
        let next = position.after_unchecked(chosen);
        let mut second = 0;
        for (from, destinations) in next.with_turn(player).unwrap_or(next).moves().by_peg() {
            for to in destinations & ahead_of(player, from, 0) {
                second = second.max(gain((from, to)));
            }
        }
        4 * first + 3 * second
    };
    let best = gains.into_iter().max_by_key(with_next);
    best.map_or(Move::Pass, |(_, chosen)| chosen)
}
