//! Ways of playing that differ from the engine's, so that it learns about people's games too.

use rand::{RngExt, seq::IndexedRandom};
use sternhalma::{Move, Players, Position};

use super::{Random, haste::hastiest};
use crate::{
    geometry::{row, rows_gained},
    network::{MOVE, Scored},
};

/// Every player's first moves are careless, so that games differ.
const CARELESS_ROUNDS: usize = 2;

const IDLE_ROUNDS: usize = 32;

/// Even a hasty player takes care once all their pegs have reached this row.
const LAST_STRETCH: u8 = 9;

pub(super) struct Habits {
    /// The chance of a move that is picked loosely.
    carelessness: f64,
    /// What each row gained now seems worth, over its true worth.
    greed: i32,
    /// Whether it goes by distance alone, two moves ahead, until the end is near.
    is_hasty: bool,
    /// The pegs in this many rows at the start are left there for a long time.
    idle_rows: u8,
}

impl Habits {
    pub fn new(players: Players, random: &mut Random) -> Habits {
        let is_crowded = players > Players::Two;
        let is_greedy = is_crowded && random.random_bool(0.3);
        Habits {
            // Haste and greed vary a crowd's games enough.
            carelessness: random.random_range(0.04..0.18) / if is_crowded { 2.0 } else { 1.0 },
            greed: if is_greedy {
                random.random_range(0..MOVE / 2)
            } else {
                0
            },
            is_hasty: is_crowded && random.random_bool(0.55),
            idle_rows: if random.random_bool(0.01) {
                random.random_range(1..4)
            } else {
                0
            },
        }
    }

    /// The move to play, given each one's score at a glance and the best by search.
    pub fn choose(
        &self,
        position: &Position,
        round: usize,
        moves: &[Scored],
        best: Move,
        random: &mut Random,
    ) -> Move {
        let player = position.turn();
        let is_idle = |chosen: Move| {
            let is_at_rest = |(from, _)| row(player, from) < self.idle_rows;
            round < IDLE_ROUNDS && chosen.ends().is_some_and(is_at_rest)
        };
        let is_careless = round < CARELESS_ROUNDS || random.random_bool(self.carelessness);
        let is_far = |hole| row(player, hole) < LAST_STRETCH;
        if self.is_hasty && !is_careless && position.pegs(player).iter().any(is_far) {
            return hastiest(position, moves);
        }
        if !is_careless && self.greed == 0 && !is_idle(best) {
            return best;
        }
        let noise = [MOVE / 2, MOVE, MOVE, 4 * MOVE]
            .choose(random)
            .filter(|_| is_careless)
            .copied();
        let liking = |scored: &&Scored| {
            let gained = rows_gained(player, scored.chosen);
            let whim = noise.map_or(0, |noise| random.random_range(0..noise));
            (
                !is_idle(scored.chosen),
                scored.score + self.greed * gained + whim,
            )
        };
        moves
            .iter()
            .max_by_key(liking)
            .map_or(best, |scored| scored.chosen)
    }
}
