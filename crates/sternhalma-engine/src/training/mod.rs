//! Makes the networks from the engine's own games. This is the project's tool, run by the `train`
//! example: it is no part of the crate's interface, and may change in any release.

mod adam;
mod habits;
mod model;
mod recipe;
mod self_play;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::network::{Network, Networks, Seating, weights_in};
use model::{Model, Sample};
pub use recipe::{RECIPES, Recipe, Stage};

type Random = Xoshiro256PlusPlus;

/// Positions played between refreshes of the playing network.
const ROUND: usize = 10_000;

/// Lessons are drawn from this many of the latest positions.
const REMEMBERED: usize = 600_000;

const BATCH: usize = 2500;

/// Trains a network through one stage of its recipe, and returns its file.
///
/// `earlier` is the file from the stage before, if there was one, and `solitaire` that of the
/// network for racing alone, unless this is it. `progress` takes the fraction done, and the error
/// in moves on positions not yet learnt from.
pub fn train(
    recipe: &Recipe,
    stage: &Stage,
    earlier: Option<&[u8]>,
    solitaire: Option<&[u8]>,
    mut progress: impl FnMut(f32, f32),
) -> Vec<u8> {
    let (seating, alone) = (recipe.seating, Seating::alone(recipe.pegs));
    let mut random = Random::seed_from_u64(stage.positions as u64 + stage.nodes);
    let mut model = match earlier {
        Some(file) => Model::from_weights(&weights_in(file), seating),
        None => Model::new(recipe, &mut random),
    };
    let solitaire = solitaire.map(|file| Network::new(&weights_in(file), alone));
    let mut samples: Vec<Sample> = Vec::new();
    let rounds = stage.positions / ROUND;
    for round in 0..rounds {
        let network = Network::new(&model.to_weights(), seating);
        let networks = Networks {
            table: (seating, &network),
            alone: (alone, solitaire.as_ref().unwrap_or(&network)),
        };
        let fresh = self_play::play(recipe, networks, stage.nodes, ROUND, &mut random);
        let done = round as f32 / rounds as f32;
        progress(done, model.error(&fresh[..ROUND / 5]));
        for (count, sample) in (round * ROUND..).zip(fresh) {
            match samples.get_mut(count % REMEMBERED) {
                Some(oldest) => *oldest = sample,
                None => samples.push(sample),
            }
        }
        // A full rate on the first few games would undo what earlier stages learnt.
        let warmth = if earlier.is_some() {
            samples.len() as f32 / REMEMBERED as f32
        } else {
            1.0
        };
        let rate = warmth * stage.rate * (1.02 - done);
        for _ in 0..stage.lessons * ROUND / BATCH {
            for _ in 0..BATCH {
                let sample = &samples[random.random_range(..samples.len())];
                model.study(sample, random.random());
            }
            model.step(rate);
        }
    }
    model
        .to_weights()
        .into_iter()
        .flat_map(i16::to_le_bytes)
        .collect()
}
