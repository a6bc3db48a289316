//! One stage of training: self-play and learning by turns.

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};
use sternhalma_engine::internals::{Network, NetworkKind, Networks, weights_in};

use crate::{
    model::Model,
    recipe::{Recipe, Stage},
    self_play,
    trajectory::Trajectory,
};

/// A stage is this many rounds of playing and learning, however many positions it has: values work
/// back from the end of the game a little each round, and with too few they never arrive.
const ROUNDS: usize = 4000;

/// Batches are drawn from the games of this many rounds.
const REPLAY_ROUNDS: usize = 100;

/// How often the weights change while as many positions as a round's are learnt from.
const BATCHES: usize = 4;

/// Trains a network through one stage of its recipe, and returns its file.
///
/// `earlier` is the file from the stage before, if there was one, and `solitaire` that of the
/// network for racing alone, unless this is it. `progress` takes the fraction done, and the error
/// in moves over the latest batches.
pub fn train(
    recipe: &Recipe,
    stage: &Stage,
    earlier: Option<&[u8]>,
    solitaire: Option<&[u8]>,
    mut progress: impl FnMut(f32, f32),
) -> Vec<u8> {
    let (kind, alone) = (recipe.kind, NetworkKind::alone(recipe.pegs));
    let mut random = Random::seed_from_u64(stage.positions as u64 + stage.nodes);
    let mut model = match earlier {
        Some(file) => Model::from_weights(&weights_in(file), kind),
        None => Model::new(recipe, &mut random),
    };
    let solitaire = solitaire.map(|file| Network::new(&weights_in(file), alone));
    let mut replay: VecDeque<Vec<Trajectory>> = VecDeque::new();
    let positions = stage.positions / ROUNDS;
    for round in 0..ROUNDS {
        let network = Network::new(&model.to_weights(), kind);
        let networks = Networks {
            main: (kind, &network),
            alone: (alone, solitaire.as_ref().unwrap_or(&network)),
        };
        replay.truncate(REPLAY_ROUNDS - 1);
        replay.push_front(self_play::play(
            recipe,
            networks,
            stage.nodes,
            positions,
            &mut random,
        ));
        let done = round as f32 / ROUNDS as f32;
        // A full rate on the first few games would undo what earlier stages learnt.
        let warm_up = if earlier.is_some() {
            replay.len() as f32 / REPLAY_ROUNDS as f32
        } else {
            1.0
        };
        let rate = warm_up * stage.rate * (1.02 - done);
        let (mut learnt, mut squares) = (0, 0.0);
        while learnt < stage.epochs * positions {
            let batch_end = learnt + positions.div_ceil(BATCHES);
            while learnt < batch_end {
                let trajectories = &replay[random.random_range(..replay.len())];
                let trajectory = &trajectories[random.random_range(..trajectories.len())];
                squares += model.backpropagate(trajectory, random.random());
                learnt += trajectory.samples().len();
            }
            model.step(rate);
        }
        progress(done, (squares / learnt as f32).sqrt());
    }
    model
        .to_weights()
        .into_iter()
        .flat_map(i16::to_le_bytes)
        .collect()
}
