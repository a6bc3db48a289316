//! Samples the rivals' next few moves, and searches one player's moves against that rollout.

use sternhalma::{Corner, Move, Position};

use super::{budget::Meter, hash::move_key, rivals::CornerScores};
use crate::{
    geometry::{FORWARD_ONLY, rows_gained},
    network::{Evaluator, MOVE, Network, NetworkKind, Scored},
    teams::is_done,
};

/// A rival picks among the moves that seem within this much of the best, and the searcher within this.
const RIVALS_NOISE: u64 = 160;
const OWN_NOISE: u64 = 30;

/// Most players like ground gained now more than the network does, by this much a row.
const RIVALS_GREED: i32 = 20;

/// The part of what a later round adds to a move's value that counts.
const DISCOUNT_PERCENT: i32 = 70;

/// Each move in turn, best first, gets this part of the effort that is left.
const SHARE_PERCENT: i32 = 45;

/// A move that scores this far below the best is not followed.
const FURTHEST_BEHIND: i32 = 150;

const MOST_ROUNDS: usize = 8;

pub(super) struct Rollout<'a> {
    pub evaluator: Evaluator<'a>,
    pub meter: Meter<'a>,
    /// Each corner's move in each round. Past the end, the rivals keep still.
    rounds: Vec<[Move; 6]>,
    /// The moves of every position on the current line, one after another.
    moves: Vec<Scored>,
}

impl<'a> Rollout<'a> {
    pub fn new(network: (NetworkKind, &'a Network), meter: Meter<'a>) -> Self {
        Rollout {
            evaluator: Evaluator::new(network),
            meter,
            rounds: Vec::new(),
            moves: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.rounds.clear();
    }

    /// Samples the first `rounds` rounds after a move of the searcher's, and keeps any later ones.
    /// Each rival's first move sets their entry in `scores`.
    pub fn sample(
        &mut self,
        position: &Position,
        chosen: Move,
        rounds: usize,
        number: u32,
        scores: &mut CornerScores,
    ) {
        let searcher = position.turn();
        let mut position = position.after_unchecked(chosen);
        self.rounds
            .resize(rounds.max(self.rounds.len()), [Move::Pass; 6]);
        let mut round = 0;
        while position.winner().is_none() {
            let mover = position.turn();
            round += usize::from(mover == searcher);
            if round == rounds {
                return;
            }
            let seed = u64::from(number) * MOST_ROUNDS as u64 + round as u64;
            let picked = self.pick(&position, searcher, seed);
            if round == 0 {
                scores[mover.index()] = picked.score;
            }
            self.rounds[round][mover.index()] = picked.chosen;
            position.play_unchecked(picked.chosen);
        }
    }

    /// One of the mover's better moves. The noise favours a move alike in every position, so that
    /// two candidates' rollouts differ only where the candidates make them.
    fn pick(&mut self, position: &Position, searcher: Corner, seed: u64) -> Scored {
        let mover = position.turn();
        let (most_noise, greed, rows_back) = if mover == searcher {
            (OWN_NOISE, 0, 0)
        } else {
            (RIVALS_NOISE, RIVALS_GREED, FORWARD_ONLY)
        };
        let salt = (seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let noisy_score = |scored: &Scored| {
            let hash = (move_key(mover, scored.chosen) ^ salt).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let noise = (((hash >> 32) * most_noise) >> 32) as i32;
            scored.score + noise + greed * rows_gained(mover, scored.chosen)
        };
        self.meter.count(1);
        self.evaluator
            .push_moves(position, rows_back, &mut self.moves);
        let picked = self.moves.drain(..).max_by_key(noisy_score);
        picked.unwrap_or(Scored {
            chosen: Move::Pass,
            score: 0,
        })
    }

    /// What the searcher's move in a round is worth in this rollout, for about `effort` nodes.
    pub fn value(&mut self, position: &Position, scored: Scored, round: usize, effort: i32) -> i32 {
        let searcher = position.turn();
        let mut position = position.after_unchecked(scored.chosen);
        while position.winner().is_none() && position.turn() != searcher {
            // The searcher's pegs may now be in the way of the move that was sampled.
            let sampled = self
                .rounds
                .get(round)
                .map_or(Move::Pass, |moves| moves[position.turn().index()]);
            let is_possible = |(from, to)| {
                position.pegs(position.turn()).contains(from) && !position.occupied().contains(to)
            };
            position.play_unchecked(if sampled.ends().is_some_and(is_possible) {
                sampled
            } else {
                Move::Pass
            });
        }
        self.meter.count(1);
        match position.winner() {
            _ if is_done(&position, searcher) => 0,
            None if !self.meter.is_stopped() => {
                let deeper = self.best_value(&position, round + 1, effort - 1) - MOVE;
                // The further ahead a value is found, the more it rests on knowing the rivals' moves.
                let discount = if round == 0 { 100 } else { DISCOUNT_PERCENT };
                scored.score + (deeper - scored.score) * discount / 100
            }
            _ => scored.score,
        }
    }

    /// The value of the searcher's best move. The effort is shared among the likeliest.
    fn best_value(&mut self, position: &Position, round: usize, effort: i32) -> i32 {
        let first = self.moves.len();
        // A sideways move is only as good as what follows it.
        let rows_back = if effort > 0 { 0 } else { FORWARD_ONLY };
        self.evaluator
            .push_moves(position, rows_back, &mut self.moves);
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
                best = best.max(self.value(position, scored, round, share));
            }
        }
        self.moves.truncate(first);
        best
    }
}
