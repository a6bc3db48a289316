//! A network in floating point, and how it learns.

use std::ops::{Deref, DerefMut, Range};

use rand::RngExt;
use sternhalma::{Corner, Hole, Position};

use super::{Random, Recipe, adam::Adam};
use crate::network::{HIDDEN_ONE, LINEAR_ONE, OUTPUT_ONE, Seating, WIDTH, input};

const MOST_INPUTS: usize = 61;

/// The number of hidden weights for one player's pegs.
const PER_OWNER: usize = Hole::COUNT * WIDTH;

/// So many sums stay in registers.
const BLOCK: usize = 64;

/// An error beyond this many moves pulls no harder.
const OUTLIER: f32 = 1.5;

const LARGEST_WEIGHT: f32 = 127.0 / OUTPUT_ONE as f32;

/// A position as its last mover sees it, and what it turned out to be worth in moves.
pub(super) struct Sample {
    inputs: [u16; MOST_INPUTS],
    count: u8,
    target: f32,
}

impl Sample {
    pub fn new(seating: Seating, position: &Position, mover: Corner, target: f32) -> Sample {
        let mut sample = Sample {
            inputs: [seating.inputs() as u16 - 1; MOST_INPUTS],
            count: 1,
            target,
        };
        for (owner, first) in seating.owners(mover) {
            for hole in position.pegs(owner) {
                sample.inputs[usize::from(sample.count)] = first + input(mover, hole);
                sample.count += 1;
            }
        }
        sample
    }

    fn inputs(&self) -> &[u16] {
        &self.inputs[..usize::from(self.count)]
    }
}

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
pub(super) struct Model {
    mirrored: Vec<u16>,
    weights: Floats,
    gradients: Floats,
    adam: Adam,
    /// For the part of each hole's weights that is the same whoever's peg is in it.
    shared_adam: Adam,
}

impl Model {
    /// Starts from counting steps, four to a move, so that the first games go somewhere.
    pub fn new(recipe: &Recipe, random: &mut Random) -> Model {
        let seating = recipe.seating;
        let mut model = Model::zeroed(seating);
        let (hidden, output, linear) = split(&mut model.weights, seating.inputs());
        let spread = 0.4 / ((recipe.players.count() * recipe.pegs.count()) as f32).sqrt();
        hidden.fill_with(|| random.random_range(-spread..spread));
        hidden[(seating.inputs() - 1) * WIDTH..].fill(0.2);
        output.fill_with(|| random.random_range(-0.1..0.1));
        for hole in Hole::ALL {
            let moves_from = |tip: Corner| (hole.distance(tip.tip()) as f32 - 2.0) / 4.0;
            linear[hole.index()] = -moves_from(Corner::Four);
            if seating.is_duel() {
                linear[Hole::COUNT + hole.index()] = moves_from(Corner::One);
            }
        }
        model
    }

    pub fn from_weights(weights: &[i16], seating: Seating) -> Model {
        let mut model = Model::zeroed(seating);
        let scaled = weights
            .iter()
            .zip(model.scales())
            .map(|(&weight, scale)| f32::from(weight) / scale);
        model.weights.copy_from_slice(&scaled.collect::<Vec<f32>>());
        model
    }

    pub fn to_weights(&self) -> Vec<i16> {
        self.weights
            .iter()
            .zip(self.scales())
            .map(|(weight, scale)| (weight * scale).round() as i16)
            .collect()
    }

    fn zeroed(seating: Seating) -> Model {
        let owners = seating.inputs() / Hole::COUNT;
        let pegs = (0..seating.inputs() - 1).map(|input| {
            let (owner, hole) = (input / Hole::COUNT, Hole::ALL[input % Hole::COUNT]);
            ((owners - owner) % owners * Hole::COUNT + hole.mirrored().index()) as u16
        });
        let zeros = || Floats::zeroed((seating.inputs() + 1) * WIDTH + seating.inputs());
        Model {
            mirrored: pegs.chain([seating.inputs() as u16 - 1]).collect(),
            weights: zeros(),
            gradients: zeros(),
            adam: Adam::new(zeros().len()),
            shared_adam: Adam::new(PER_OWNER),
        }
    }

    fn scales(&self) -> impl Iterator<Item = f32> + use<> {
        let inputs = self.mirrored.len();
        [
            (HIDDEN_ONE, inputs * WIDTH),
            (OUTPUT_ONE, WIDTH),
            (LINEAR_ONE, inputs),
        ]
        .into_iter()
        .flat_map(|(one, count)| std::iter::repeat_n(one as f32, count))
    }

    /// The root of the mean squared error.
    pub fn error(&mut self, samples: &[Sample]) -> f32 {
        let mut active = [0.0; WIDTH];
        let squares = samples
            .iter()
            .map(|sample| (self.predict(sample.inputs(), &mut active) - sample.target).powi(2));
        (squares.sum::<f32>() / samples.len() as f32).sqrt()
    }

    fn predict(&mut self, inputs: &[u16], active: &mut [f32; WIDTH]) -> f32 {
        let (hidden, output, linear) = split(&mut self.weights, self.mirrored.len());
        let (rows, blocks) = (hidden.as_chunks::<BLOCK>().0, WIDTH / BLOCK);
        let mut totals = [0.0; 8];
        for (block, (active, output)) in active
            .as_chunks_mut::<BLOCK>()
            .0
            .iter_mut()
            .zip(output.as_chunks::<BLOCK>().0)
            .enumerate()
        {
            let mut sums = [0.0f32; BLOCK];
            for &input in inputs {
                let row = &rows[usize::from(input) * blocks + block];
                (0..BLOCK).for_each(|unit| sums[unit] += row[unit]);
            }
            (0..BLOCK).for_each(|unit| active[unit] = sums[unit].clamp(0.0, 1.0));
            for (active, output) in active
                .as_chunks::<8>()
                .0
                .iter()
                .zip(output.as_chunks::<8>().0)
            {
                (0..8).for_each(|lane| totals[lane] += active[lane] * active[lane] * output[lane]);
            }
        }
        totals.iter().sum::<f32>()
            + inputs
                .iter()
                .map(|&input| linear[usize::from(input)])
                .sum::<f32>()
    }

    /// Adds one sample's gradient to those of the batch. A mirror reverses the order in which the
    /// rivals move, which matters less than having twice the samples.
    pub fn study(&mut self, sample: &Sample, in_mirror: bool) {
        let mut inputs = sample.inputs;
        let inputs = &mut inputs[..usize::from(sample.count)];
        if in_mirror {
            inputs
                .iter_mut()
                .for_each(|input| *input = self.mirrored[usize::from(*input)]);
        }
        let mut active = [0.0; WIDTH];
        let error = (self.predict(inputs, &mut active) - sample.target).clamp(-OUTLIER, OUTLIER);
        let (_, weights, _) = split(&mut self.weights, self.mirrored.len());
        let (hidden, output, linear) = split(&mut self.gradients, self.mirrored.len());
        let (rows, blocks) = (hidden.as_chunks_mut::<BLOCK>().0, WIDTH / BLOCK);
        for (block, output) in output.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let (active, weights) = (
                &active.as_chunks::<BLOCK>().0[block],
                &weights.as_chunks::<BLOCK>().0[block],
            );
            let mut slopes = [0.0f32; BLOCK];
            for unit in 0..BLOCK {
                output[unit] += error * active[unit] * active[unit];
                let unclamped = if active[unit] < 1.0 {
                    active[unit]
                } else {
                    0.0
                };
                slopes[unit] = 2.0 * error * unclamped * weights[unit];
            }
            for &input in &*inputs {
                let row = &mut rows[usize::from(input) * blocks + block];
                (0..BLOCK).for_each(|unit| row[unit] += slopes[unit]);
            }
        }
        inputs
            .iter()
            .for_each(|&input| linear[usize::from(input)] += error);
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

/// The hidden, output and linear weights.
fn split(all: &mut [f32], inputs: usize) -> (&mut [f32], &mut [f32], &mut [f32]) {
    let (hidden, rest) = all.split_at_mut(inputs * WIDTH);
    let (output, linear) = rest.split_at_mut(WIDTH);
    (hidden, output, linear)
}
