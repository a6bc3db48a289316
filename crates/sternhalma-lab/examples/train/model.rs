//! A network in floating point, and how it learns.

use std::ops::{Deref, DerefMut, Range};

use rand::{RngExt, rngs::Xoshiro256PlusPlus as Random};
use sternhalma::{Corner, Hole, Position};
use sternhalma_engine::internals::{HIDDEN_ONE, LINEAR_ONE, NetworkKind, OUTPUT_ONE, WIDTH};

use crate::{adam::Adam, trajectory::Trajectory};

/// The number of hidden weights for one player's pegs.
const PER_OWNER: usize = Hole::COUNT * WIDTH;

/// An error beyond this many moves pulls no harder.
const OUTLIER: f32 = 1.5;

const LARGEST_WEIGHT: f32 = 127.0 / OUTPUT_ONE as f32;

/// Hidden weights are kept as even numbers, which takes a sixth off a network's download.
const HIDDEN_STEP: f32 = 2.0;

/// Numbers that begin on a cache line, so that no vector straddles two.
struct Floats {
    storage: Vec<f32>,
    used: Range<usize>,
}

impl Floats {
    fn zeroed(count: usize) -> Floats {
        const LINE: usize = 64;
        let storage = vec![0.0; count + LINE];
        let first = storage.as_ptr().align_offset(LINE).min(LINE);
        Floats {
            storage,
            used: first..first + count,
        }
    }
}

impl Deref for Floats {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.storage[self.used.clone()]
    }
}

impl DerefMut for Floats {
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.storage[self.used.clone()]
    }
}

/// Weights laid out as in a network's file.
pub struct Model {
    mirrored: Vec<u16>,
    views: usize,
    weights: Floats,
    gradients: Floats,
    adam: Adam,
    /// For the part of each hole's weights that is the same whoever's peg is in it.
    shared_adam: Adam,
}

impl Model {
    /// Starts from counting steps, four to a move, so that the first games go somewhere.
    pub fn new(kind: NetworkKind, random: &mut Random) -> Model {
        let mut model = Model::zeroed(kind);
        let (hidden, output, linear) = split(&mut model.weights, kind.inputs());
        let spread =
            0.4 / ((kind.players.count() * kind.variant.rules().pegs().count()) as f32).sqrt();
        hidden
            .as_flattened_mut()
            .fill_with(|| random.random_range(-spread..spread));
        hidden[kind.inputs() - 1].fill(0.2);
        output.fill_with(|| random.random_range(-0.1..0.1));
        let table = Position::new(kind.players, kind.variant.rules(), Corner::One);
        let table = table.expect("every kind has a valid table");
        let team = table.team(Corner::One);
        for (owner, first) in kind.owners(Corner::One) {
            let share = match team.contains(owner) {
                true => -1.0 / team.len() as f32,
                false => 1.0 / (kind.players.count() - team.len()) as f32,
            };
            for hole in Hole::ALL {
                let moves = (hole.distance(owner.opposite().tip()) as f32 - 2.0) / 4.0;
                linear[usize::from(first) + hole.index()] = share * moves;
            }
        }
        model
    }

    pub fn from_weights(weights: &[i16], kind: NetworkKind) -> Model {
        let mut model = Model::zeroed(kind);
        for (one, part) in model.parts() {
            part.for_each(|index| model.weights[index] = f32::from(weights[index]) / one);
        }
        model
    }

    pub fn to_weights(&self) -> Vec<i16> {
        let mut weights = Vec::with_capacity(self.weights.len());
        for ((one, part), step) in self.parts().into_iter().zip([HIDDEN_STEP, 1.0, 1.0]) {
            let scaled = self.weights[part].iter().map(|weight| weight * one / step);
            weights.extend(scaled.map(|weight| (weight.round_ties_even() * step) as i16));
        }
        weights
    }

    fn zeroed(kind: NetworkKind) -> Model {
        let zeros = || Floats::zeroed((kind.inputs() + 1) * WIDTH + kind.inputs());
        Model {
            mirrored: Vec::from_iter((0..kind.inputs() as u16).map(|input| kind.mirrored(input))),
            views: kind.views(),
            weights: zeros(),
            gradients: zeros(),
            adam: Adam::new(zeros().len()),
            shared_adam: Adam::new(PER_OWNER),
        }
    }

    /// Where each kind of weight lies, and the whole number that stands for 1 there.
    fn parts(&self) -> [(f32, Range<usize>); 3] {
        let hidden = self.mirrored.len() * WIDTH;
        [
            (HIDDEN_ONE as f32, 0..hidden),
            (OUTPUT_ONE as f32, hidden..hidden + WIDTH),
            (LINEAR_ONE as f32, hidden + WIDTH..self.weights.len()),
        ]
    }

    /// Adds a trajectory's gradients to those of the batch, and returns its summed squared error.
    ///
    /// A mirror reverses the order in which the rivals move, which matters less than having twice
    /// the games. It makes no difference to a network that has both views.
    pub fn backpropagate(&mut self, trajectory: &Trajectory, in_mirror: bool) -> f32 {
        match self.views {
            1 => self.backpropagate_views(trajectory, [in_mirror]),
            _ => self.backpropagate_views(trajectory, [false, true]),
        }
    }

    /// An input's gradient is the sum of the slopes at the positions in which it is on. That is the
    /// running total when it goes off, less the total when it came on, so only inputs that change
    /// cost anything.
    fn backpropagate_views<const VIEWS: usize>(
        &mut self,
        trajectory: &Trajectory,
        in_mirror: [bool; VIEWS],
    ) -> f32 {
        let inputs = self.mirrored.len();
        let seen = |view: usize, input: u16| match in_mirror[view] {
            true => usize::from(self.mirrored[usize::from(input)]),
            false => usize::from(input),
        };
        let (hidden, output, linear) = split(&mut self.weights, inputs);
        let (hidden_gradients, output_gradients, linear_gradients) =
            split(&mut self.gradients, inputs);
        let (mut sums, mut slopes) = ([Units::ZERO; VIEWS], [Units::ZERO; VIEWS]);
        let (mut linear_sum, mut errors, mut squares) = (0.0, 0.0, 0.0);
        for (view, sums) in sums.iter_mut().enumerate() {
            for on in trajectory.first.iter().map(|&on| seen(view, on)) {
                add(&mut sums.0, &hidden[on], 1.0);
                linear_sum += linear[on];
            }
        }
        for (exchanges, target) in trajectory.samples() {
            let mut hidden_sum = 0.0;
            for (view, (sums, slopes)) in sums.iter_mut().zip(&slopes).enumerate() {
                for &[off, on] in exchanges {
                    for (input, sign) in [(seen(view, off), -1.0), (seen(view, on), 1.0)] {
                        add(&mut sums.0, &hidden[input], sign);
                        add(&mut hidden_gradients[input], &slopes.0, -sign);
                        linear_sum += sign * linear[input];
                        linear_gradients[input] -= sign * errors;
                    }
                }
                hidden_sum += sums.output(output);
            }
            let error = (hidden_sum + linear_sum) / VIEWS as f32 - target;
            squares += error * error;
            let error = error.clamp(-OUTLIER, OUTLIER);
            errors += error;
            for (sums, slopes) in sums.iter().zip(&mut slopes) {
                for unit in 0..WIDTH {
                    let active = sums.0[unit].clamp(0.0, 1.0);
                    let unclamped = if active < 1.0 { active } else { 0.0 };
                    output_gradients[unit] += error * active * active;
                    slopes.0[unit] += 2.0 * error * unclamped * output[unit];
                }
            }
        }
        for (view, slopes) in slopes.iter().enumerate() {
            for off in trajectory.last.iter().map(|&off| seen(view, off)) {
                add(&mut hidden_gradients[off], &slopes.0, 1.0);
                linear_gradients[off] += errors;
            }
        }
        squares
    }

    /// Applies the batch's gradients. Any peg can be hopped, so much of what is learnt about one
    /// player's peg in a hole is passed on to the others'.
    pub fn step(&mut self, rate: f32) {
        let owners = self.mirrored.len() / Hole::COUNT;
        let mut shared = vec![0.0; PER_OWNER];
        for owner in self.gradients.chunks_exact(PER_OWNER).take(owners) {
            shared
                .iter_mut()
                .zip(owner)
                .for_each(|(sum, gradient)| *sum += gradient);
        }
        self.shared_adam.convert(&mut shared, rate / 2.0);
        self.adam.convert(&mut self.gradients, rate / 2.0);
        for owner in self.weights.chunks_exact_mut(PER_OWNER).take(owners) {
            owner
                .iter_mut()
                .zip(&shared)
                .for_each(|(weight, change)| *weight -= change);
        }
        for (weight, change) in self.weights.iter_mut().zip(self.gradients.iter_mut()) {
            *weight -= std::mem::take(change);
        }
        let layers = self.weights.len() - self.mirrored.len();
        self.weights[..layers]
            .iter_mut()
            .for_each(|weight| *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT));
    }
}

type Row = [f32; WIDTH];

/// A number for each hidden unit.
#[repr(align(64))]
struct Units(Row);

impl Units {
    const ZERO: Units = Units([0.0; WIDTH]);

    /// Several totals are kept, so that the compiler may add them side by side.
    fn output(&self, weights: &Row) -> f32 {
        const LANES: usize = 32;
        let mut totals = [0.0; LANES];
        let (sums, weights) = (
            self.0.as_chunks::<LANES>().0,
            weights.as_chunks::<LANES>().0,
        );
        for (sums, weights) in sums.iter().zip(weights) {
            for lane in 0..LANES {
                totals[lane] += sums[lane].clamp(0.0, 1.0).powi(2) * weights[lane];
            }
        }
        totals.iter().sum()
    }
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row, sign: f32) {
    (0..WIDTH).for_each(|unit| sums[unit] += sign * row[unit]);
}

/// Each input's hidden weights, the output weights, and each input's linear weight.
fn split(all: &mut [f32], inputs: usize) -> (&mut [Row], &mut Row, &mut [f32]) {
    let (rows, linear) = all.split_at_mut((inputs + 1) * WIDTH);
    let (hidden, output) = rows.as_chunks_mut().0.split_at_mut(inputs);
    (hidden, &mut output[0], linear)
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, seq::IteratorRandom};
    use sternhalma_engine::internals::{Evaluator, FILES, MOVE, Network};

    use super::*;

    /// The position after each of the first player's moves in a random game.
    fn first_players_positions(kind: NetworkKind, random: &mut Random) -> Vec<Position> {
        let rules = kind.variant.rules();
        let mut position = Position::new(kind.players, rules, Corner::One).unwrap();
        let play = |_| {
            position.play_unchecked(position.moves().iter().choose(random).unwrap());
            position
        };
        let game: Vec<Position> = (0..20 * kind.players.count()).map(play).collect();
        game.into_iter().step_by(kind.players.count()).collect()
    }

    #[test]
    fn a_trajectory_teaches_what_its_positions_would_one_by_one() {
        let mut random = Random::seed_from_u64(1);
        for (&(name, kind), in_mirror) in FILES.iter().zip([true, false].into_iter().cycle()) {
            let positions = first_players_positions(kind, &mut random);
            let mut together = Model::new(kind, &mut random);
            let mut apart = Model::zeroed(kind);
            apart.weights.copy_from_slice(&together.weights);
            let valued: Vec<_> = (positions.iter())
                .map(|&position| (position, random.random_range(-30.0..5.0)))
                .collect();
            let trajectory = |valued| Trajectory::new(kind, Corner::One, valued).unwrap();
            together.backpropagate(&trajectory(&valued), in_mirror);
            for one in valued.chunks(1) {
                apart.backpropagate(&trajectory(one), in_mirror);
            }
            assert!(apart.gradients.iter().any(|gradient| gradient.abs() > 0.1));
            for (together, apart) in together.gradients.iter().zip(apart.gradients.iter()) {
                assert!((together - apart).abs() < 1e-3, "{name}");
            }
        }
    }

    #[test]
    fn the_model_scores_a_position_as_its_network_does() {
        let mut random = Random::seed_from_u64(2);
        for &(name, kind) in FILES {
            let weights = Model::new(kind, &mut random).to_weights();
            let mut model = Model::from_weights(&weights, kind);
            assert_eq!(model.to_weights(), weights);
            let network = Network::new(&weights, kind);
            let mut evaluator = Evaluator::new((kind, &network));
            let positions = first_players_positions(kind, &mut random);
            let mut score = |position| evaluator.score(position, Corner::One) as f32 / MOVE as f32;
            let valued: Vec<_> = positions.iter().map(|each| (*each, score(each))).collect();
            let trajectory = Trajectory::new(kind, Corner::One, &valued).unwrap();
            let mean_square = model.backpropagate(&trajectory, false) / valued.len() as f32;
            assert!(mean_square.sqrt() < 0.012, "{name}: {mean_square}");
        }
    }
}
