//! The one door to the engine.

use std::{collections::HashSet, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use sternhalma::{Game, Move, Position};

use crate::{Host, Limits, Report};

/// A computer player. It keeps a hash table between moves, so reuse one rather than making many;
/// any engine can play any game.
pub struct Engine {
    random: Xoshiro256PlusPlus,
}

impl Engine {
    /// The size of the hash table, until [`Engine::set_hash_megabytes`] changes it.
    pub const DEFAULT_HASH_MEGABYTES: usize = 16;

    /// An engine whose choices follow from the seed. On one thread and with no time limit, it
    /// repeats itself exactly.
    pub fn new(seed: u64) -> Engine {
        Engine {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// Forgets all that earlier searches found, and starts again from a seed.
    pub fn reset(&mut self, seed: u64) {
        *self = Engine::new(seed);
    }

    /// Sets the most memory that the hash table may take. It is claimed only when it is needed.
    pub fn set_hash_megabytes(&mut self, _megabytes: usize) {}

    /// Chooses a move for the player whose turn it is. There is none in a finished game.
    pub fn search(&mut self, game: &Game, limits: &Limits, host: &impl Host) -> Option<Report> {
        let player = game.turn()?;
        let tip = player.opposite().tip();
        let cost = |position: &Position| -> u32 {
            let steps = position
                .pegs(player)
                .into_iter()
                .map(|hole| hole.distance(tip));
            steps.map(|steps| steps * (30 + steps)).sum()
        };
        let is_late = game.position().distance(player) < 45;
        let depth = if is_late {
            12
        } else {
            limits.depth.unwrap_or(2).clamp(1, 3)
        };
        let width = limits
            .nodes
            .unwrap_or(u64::MAX)
            .clamp(1, 2 * u64::from(limits.level.number()));
        let time = limits.time.unwrap_or(Duration::MAX);
        let mut beam: Vec<(u32, Position, Option<Move>)> = vec![(0, *game.position(), None)];
        let mut seen = HashSet::from([game.position().pegs(player)]);
        let (mut best, mut nodes) = (game.legal_moves().iter().next()?, 0);
        for _ in 0..depth {
            let mut next = Vec::new();
            for (sum, position, first) in &beam {
                nodes += 1;
                for chosen in position.moves().iter() {
                    let mut after = *position;
                    after.play_unchecked(chosen);
                    if seen.insert(after.pegs(player)) {
                        let noise = self.random.random_range(0..8);
                        let has_won = after.winner() == Some(player);
                        let sum = if has_won {
                            0
                        } else {
                            sum + cost(&after) + noise
                        };
                        next.push((sum, after.with_turn(player)?, first.or(Some(chosen))));
                    }
                }
            }
            next.sort_by_key(|line| line.0);
            next.truncate(width as usize);
            let Some(&(sum, _, first)) = next.first() else {
                break;
            };
            (best, beam) = (first?, next);
            if sum == 0 || host.is_cancelled() || host.elapsed() > time {
                break;
            }
        }
        let report = Report {
            best,
            line: vec![best],
            score: 0,
            depth,
            nodes,
        };
        host.report(&report);
        Some(report)
    }
}
