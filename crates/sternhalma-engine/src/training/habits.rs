//! Ways of playing that differ from the engine's, so that it learns about people's games too.

use rand::{RngExt, seq::IndexedRandom};
use sternhalma::{Corner, Move, Players};

use super::Random;
use crate::{
    geometry::row,
    network::{MOVE, Scored},
};

/// Every player's first moves are careless, so that games differ.
const CARELESS_ROUNDS: usize = 2;

const IDLE_ROUNDS: usize = 32;

pub(super) struct Habits {
    /// The chance of a move that is picked loosely.
    carelessness: f64,
    /// What each row gained now seems worth, over its true worth.
    greed: i32,
    /// The pegs in this many rows at the start are left there for a long time.
    idle_rows: u8,
}

impl Habits {
    pub fn new(players: Players, random: &mut Random) -> Habits {
        let is_greedy = players > Players::Two && random.random_bool(0.5);
        Habits {
            carelessness: random.random_range(0.04..0.18),
            greed: if is_greedy {
                random.random_range(0..MOVE / 2)
            } else {
                0
            },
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
        player: Corner,
        round: usize,
        moves: &[Scored],
        best: Move,
        random: &mut Random,
    ) -> Move {
        let rows = |chosen: Move| {
            chosen
                .ends()
                .map(|(from, to)| (row(player, from), row(player, to)))
        };
        let is_idle = |chosen| {
            round < IDLE_ROUNDS && rows(chosen).is_some_and(|(from, _)| from < self.idle_rows)
        };
        let is_careless = round < CARELESS_ROUNDS || random.random_bool(self.carelessness);
        if !is_careless && self.greed == 0 && !is_idle(best) {
            return best;
        }
        let noise = [MOVE / 2, MOVE, MOVE, 4 * MOVE]
            .choose(random)
            .filter(|_| is_careless)
            .copied();
        let liking = |scored: &&Scored| {
            let gained =
                rows(scored.chosen).map_or(0, |(from, to)| i32::from(to) - i32::from(from));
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
