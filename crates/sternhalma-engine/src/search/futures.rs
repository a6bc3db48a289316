//! Draws the rivals' next few moves, and searches one player's moves against that draw.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use sternhalma::{Corner, Move, Position};

use super::budget::Meter;
use crate::network::{Evaluator, MOVE, Network, Scored, Seating};

/// The part of what a later round adds to a move's value that is believed.
const TRUST_PERCENT: i32 = 70;

/// Each move in turn, best first, gets this part of the effort that is left.
const SHARE_PERCENT: i32 = 35;

/// A move that scores this far below the best is not followed.
const FURTHEST_BEHIND: i32 = 150;

const MOST_ROUNDS: usize = 8;

pub(super) struct Sampler<'a> {
    pub evaluator: Evaluator<'a>,
    pub meter: Meter<'a>,
    /// Each corner's move in each round. Past the end, the rivals keep still.
    future: Vec<[Move; 6]>,
    /// The moves of every position on the current line, one after another.
    moves: Vec<Scored>,
}

impl<'a> Sampler<'a> {
    pub fn new(network: (Seating, &'a Network), meter: Meter<'a>) -> Self {
        Sampler {
            evaluator: Evaluator::new(network),
            meter,
            future: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// Plays on from a move of the searcher's, with everyone picking loosely among their better moves.
    pub fn draw_future(&mut self, position: &Position, searcher: Corner, rounds: usize, seed: u64) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut position = *position;
        self.future.clear();
        self.future.resize(rounds, [Move::Pass; 6]);
        let mut round = 0;
        while position.winner().is_none() {
            let mover = position.turn();
            round += usize::from(mover == searcher);
            let Some(drawn) = self.future.get_mut(round) else {
                break;
            };
            self.meter.count(1);
            self.evaluator.push_moves(&position, 0, &mut self.moves);
            let loosely = |scored: &Scored| scored.score + random.random_range(0..MOVE);
            let chosen = self
                .moves
                .drain(..)
                .max_by_key(loosely)
                .map_or(Move::Pass, |scored| scored.chosen);
            drawn[mover.index()] = chosen;
            position.play_unchecked(chosen);
        }
    }

    /// What one of the searcher's moves is worth in the drawn future, for about `effort` nodes.
    pub fn value(&mut self, position: &Position, scored: Scored, effort: i32) -> i32 {
        self.follow(position, scored, 0, effort)
    }

    fn follow(&mut self, position: &Position, scored: Scored, round: usize, effort: i32) -> i32 {
        let searcher = position.turn();
        let mut position = position.after_unchecked(scored.chosen);
        while position.winner().is_none() && position.turn() != searcher {
            // The searcher's pegs may now be in the way of the move that was drawn.
            let drawn = self
                .future
                .get(round)
                .map_or(Move::Pass, |moves| moves[position.turn().index()]);
            let is_possible = |(from, to)| {
                position.pegs(position.turn()).contains(from) && !position.occupied().contains(to)
            };
            position.play_unchecked(if drawn.ends().is_some_and(is_possible) {
                drawn
            } else {
                Move::Pass
            });
        }
        self.meter.count(1);
        match position.winner() {
            Some(winner) if winner == searcher => 0,
            None if !self.meter.is_stopped() => {
                let deeper = self.best_value(&position, round + 1, effort - 1) - MOVE;
                // The further ahead a value is found, the more it rests on knowing the future.
                let trust = if round == 0 { 100 } else { TRUST_PERCENT };
                scored.score + (deeper - scored.score) * trust / 100
            }
            _ => scored.score,
        }
    }

    /// The value of the searcher's best move. The effort is shared among the likeliest.
    fn best_value(&mut self, position: &Position, round: usize, effort: i32) -> i32 {
        let first = self.moves.len();
        self.evaluator.push_moves(
            position,
            u8::from(position.next(position.turn()) == position.turn()),
            &mut self.moves,
        );
        let mut best = self.moves[first..]
            .iter()
            .map(|scored| scored.score)
            .max()
            .unwrap_or(0);
        if effort > 0 && round < MOST_ROUNDS {
            self.moves[first..].sort_by_key(|scored| -scored.score);
            let (top, mut effort) = (best, effort);
            best = i32::MIN;
            for place in first..self.moves.len() {
                let scored = self.moves[place];
                if effort == 0 || top - scored.score > FURTHEST_BEHIND {
                    best = best.max(scored.score);
                    break;
                }
                let share = (effort * SHARE_PERCENT / 100).max(1);
                effort -= share;
                best = best.max(self.follow(position, scored, round, share));
            }
        }
        self.moves.truncate(first);
        best
    }
}
