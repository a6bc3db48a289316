//! One stage of training: self-play and learning by turns.

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};
use sternhalma_engine::internals::{Network, NetworkKind, Networks};

use crate::{model::Model, recipe::Stage, self_play, trajectory::Trajectory};

/// Batches are drawn from the games of this many rounds.
const REPLAY_ROUNDS: usize = 100;

/// The learning rate rises over this part of a later stage. A full rate on the first few games would
/// undo what earlier stages learnt.
const WARM_UP: f32 = 0.03;

/// How often the weights change while as many positions as a round's are learnt from.
const BATCHES: usize = 4;

/// Trains a network through one stage of its recipe, and returns its weights.
///
/// `earlier` are those that it starts from, if any, and `solitaire` those of the
/// network for racing alone, unless this is it. `progress` takes the fraction done, and the error
/// in moves over the latest batches.
pub fn train(
    kind: NetworkKind,
    stage: &Stage,
    earlier: Option<&[i16]>,
    solitaire: Option<&[i16]>,
    mut progress: impl FnMut(f32, f32),
) -> Vec<i16> {
    let alone = NetworkKind::alone(kind.variant.rules());
    let mut random = Random::seed_from_u64(stage.positions as u64 + stage.nodes);
    let mut model = match earlier {
        Some(weights) => Model::from_weights(weights, kind),
        None => Model::new(kind, &mut random),
    };
    let solitaire = solitaire.map(|weights| Network::new(weights, alone));
    let mut replay: VecDeque<Vec<Trajectory>> = VecDeque::new();
    let positions = stage.positions / stage.rounds;
    for round in 0..stage.rounds {
        let network = Network::new(&model.to_weights(), kind);
        let networks = Networks {
            main: (kind, &network),
            alone: (alone, solitaire.as_ref().unwrap_or(&network)),
        };
        replay.truncate(REPLAY_ROUNDS - 1);
        replay.push_front(self_play::play(
            networks,
            stage.nodes,
            positions,
            &mut random,
        ));
        let done = round as f32 / stage.rounds as f32;
        let warm_up = earlier.map_or(1.0, |_| (done / WARM_UP).min(1.0));
        let rate = warm_up * stage.rate * (1.02 - done);
        let (mut learnt, mut samples, mut squares) = (0, 0, 0.0);
        while learnt < stage.epochs * positions {
            let batch_end = learnt + positions.div_ceil(BATCHES);
            while learnt < batch_end {
                let trajectories = &replay[random.random_range(..replay.len())];
                let trajectory = &trajectories[random.random_range(..trajectories.len())];
                squares += model.backpropagate(trajectory, random.random());
                learnt += trajectory.played;
                samples += trajectory.samples().len();
            }
            model.step(rate);
        }
        progress(done, (squares / samples as f32).sqrt());
    }
    model.to_weights()
}
