//! Makes the networks from the engine's own games. This is the project's tool, run by the `train`
//! example: it is no part of the crate's interface, and may change in any release.

mod adam;
mod habits;
mod haste;
mod model;
mod recipe;
mod self_play;
mod trail;

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::network::{Network, Networks, Seating, weights_in};
use model::Model;
pub use recipe::{RECIPES, Recipe, Stage};
use trail::Trail;

type Random = Xoshiro256PlusPlus;

/// A stage is this many rounds of playing and learning, however many positions it has: values work
/// back from the end of the game a little each round, and with too few they never arrive.
const ROUNDS: usize = 4000;

/// Lessons are drawn from the games of this many rounds.
const REMEMBERED: usize = 100;

/// How often the weights change while as many positions as a round's are learnt from.
const BATCHES: usize = 4;

/// Trains a network through one stage of its recipe, and returns its file.
///
/// `earlier` is the file from the stage before, if there was one, and `solitaire` that of the
/// network for racing alone, unless this is it. `progress` takes the fraction done, and the error
/// in moves over the latest lessons.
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
    let mut remembered: VecDeque<Vec<Trail>> = VecDeque::new();
    let positions = stage.positions / ROUNDS;
    for round in 0..ROUNDS {
        let network = Network::new(&model.to_weights(), seating);
        let networks = Networks {
            table: (seating, &network),
            alone: (alone, solitaire.as_ref().unwrap_or(&network)),
        };
        remembered.truncate(REMEMBERED - 1);
        remembered.push_front(self_play::play(
            recipe,
            networks,
            stage.nodes,
            positions,
            &mut random,
        ));
        let done = round as f32 / ROUNDS as f32;
        // A full rate on the first few games would undo what earlier stages learnt.
        let warmth = if earlier.is_some() {
            remembered.len() as f32 / REMEMBERED as f32
        } else {
            1.0
        };
        let rate = warmth * stage.rate * (1.02 - done);
        let (mut studied, mut squares) = (0, 0.0);
        while studied < stage.lessons * positions {
            let batch_end = studied + positions.div_ceil(BATCHES);
            while studied < batch_end {
                let trails = &remembered[random.random_range(..remembered.len())];
                let trail = &trails[random.random_range(..trails.len())];
                squares += model.study(trail, random.random());
                studied += trail.stops().len();
            }
            model.step(rate);
        }
        progress(done, (squares / studied as f32).sqrt());
    }
    model
        .to_weights()
        .into_iter()
        .flat_map(i16::to_le_bytes)
        .collect()
}
