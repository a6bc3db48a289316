//! Ways of playing that differ from the engine's, so that it learns about people's games too.

use rand::{RngExt, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};
use sternhalma::{Move, Players, Position};
use sternhalma_engine::internals::{MOVE, Scored, row, rows_gained};

use crate::greedy::{greedy_move, is_on_last_stretch};

/// Every player's first moves are exploratory, so that games differ.
const EXPLORING_ROUNDS: usize = 2;

const GREEDY_SHARES: [f64; 4] = [0.15, 0.4, 0.8, 0.9];

const IDLE_ROUNDS: usize = 32;

pub struct Policy {
    /// The chance of a move that is picked with noise.
    exploration: f64,
    /// What each row gained now seems worth, over its true worth.
    row_bonus: i32,
    /// Whether it goes by distance alone, two moves ahead, until the end is near.
    is_greedy: bool,
    /// The pegs in this many rows at the start are left there for a long time.
    idle_rows: u8,
}

impl Policy {
    /// One for each corner. Some tables are nearly all greedy, and at some nearly all block.
    pub fn for_table(players: Players, random: &mut Random) -> [Policy; 6] {
        let greed = *GREEDY_SHARES.choose(random).unwrap_or(&0.0);
        [(); 6].map(|()| Policy::new(players, greed, random))
    }

    fn new(players: Players, greed: f64, random: &mut Random) -> Policy {
        let is_crowded = players > Players::Two;
        let likes_long_moves = is_crowded && random.random_bool(0.3);
        Policy {
            // Greedy play varies a crowd's games enough.
            exploration: random.random_range(0.04..0.18) / if is_crowded { 2.0 } else { 1.0 },
            row_bonus: if likes_long_moves {
                random.random_range(0..MOVE / 2)
            } else {
                0
            },
            is_greedy: is_crowded && random.random_bool(greed),
            idle_rows: if random.random_bool(0.01) {
                random.random_range(1..4)
            } else {
                0
            },
        }
    }

    pub fn is_greedy_in(&self, position: &Position) -> bool {
        self.is_greedy && !is_on_last_stretch(position)
    }

    /// The move to play, given each one's static score and the best by search.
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
        let explores = round < EXPLORING_ROUNDS || random.random_bool(self.exploration);
        if self.is_greedy_in(position) && !explores {
            return greedy_move(position);
        }
        if !explores && self.row_bonus == 0 && !is_idle(best) {
            return best;
        }
        let noise = [MOVE / 2, MOVE, MOVE, 4 * MOVE]
            .choose(random)
            .filter(|_| explores)
            .copied();
        let preference = |scored: &&Scored| {
            let gained = rows_gained(player, scored.chosen);
            let jitter = noise.map_or(0, |noise| random.random_range(0..noise));
            (
                !is_idle(scored.chosen),
                scored.score + self.row_bonus * gained + jitter,
            )
        };
        moves
            .iter()
            .max_by_key(preference)
            .map_or(best, |scored| scored.chosen)
    }
}
