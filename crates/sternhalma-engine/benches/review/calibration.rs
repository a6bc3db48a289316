//! Whether players who are given some chance win that often.

use std::time::Instant;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use sternhalma::Game;
use sternhalma_engine::coach::Chances;

const MOMENTS_A_GAME: usize = 8;

/// The chances given and the games won, for chances of up to 20%, up to 40%, and so on.
#[derive(Default)]
pub struct Calibration([Band; 5]);

#[derive(Clone, Copy, Default)]
struct Band {
    count: f64,
    chances: f64,
    wins: f64,
}

impl Calibration {
    /// Takes every player's chance at a few moments of a finished game.
    pub fn add(&mut self, game: &Game, seed: u64) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        for _ in 0..MOMENTS_A_GAME {
            let mut earlier = game.clone();
            earlier.truncate(random.random_range(..game.turns().len()));
            let chances = Chances::of(&earlier, &Instant::now());
            for player in game.start().corners() {
                let chance = chances.get(player).unwrap_or(0.0);
                let band = &mut self.0[((chance * 5.0) as usize).min(4)];
                band.count += 1.0;
                band.chances += chance;
                band.wins += f64::from(game.has_won(player));
            }
        }
    }

    /// For each band, the mean chance given and the share of wins, in percent.
    pub fn percentages(&self) -> [(f64, f64); 5] {
        (self.0).map(|it| (100.0 * it.chances / it.count, 100.0 * it.wins / it.count))
    }
}
