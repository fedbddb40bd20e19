//! Trains the network by backpropagation. The forward pass is the search's own, on rounded
//! weights, so rounding costs nothing afterwards.

use wide::f32x16;

use super::super::network::features::{self, FEATURES};
use super::super::network::vector::{CellVector, Total, Vector, WIDTH, relu};
use super::super::network::{
    self, CELL_ONE, EMBEDDING_WEIGHTS, HEAD, HEAD_ONE, HIDDEN, INPUT_ONE, Network, POLICY, VALUE,
};
use super::adam::Adam;
use super::fit::{sigmoid, softmax};
use crate::search::Random;

const BATCH: usize = 256;
const RATE: f32 = 0.004;
/// The part of each weight that a step takes away.
const DECAY: f32 = 1e-5;
/// How much the policy's error counts against the value's.
const POLICY_WEIGHT: f32 = 0.3;
/// With embeddings no larger than this, what one move adds to the total fits an `i16`.
const MAX_EMBEDDING: f32 = 1.9;

/// The features of each cell.
pub(super) type Cells = Box<[[[u16; 3]; 4]]>;

pub(super) struct Sample {
    pub(super) cells: Cells,
    pub(super) side: usize,
    /// The mover's chance of winning, unless the search would not ask for it.
    pub(super) value: Option<f32>,
    /// The moves, best first, with the logarithm of the odds that patterns give each.
    pub(super) moves: Box<[(u16, f32)]>,
}

/// Mean cross-entropies.
#[derive(Debug, Default)]
pub(super) struct Loss {
    pub(super) value: f32,
    pub(super) policy: f32,
}

pub(super) struct Trainer {
    weights: Vec<f32>,
    empty_board: Cells,
}

impl Trainer {
    /// A network that knows nothing. Rays begin at zero, so those that cannot occur stay there.
    pub(super) fn new(empty_board: Cells) -> Self {
        let random = &mut Random::new(0);
        let spread = |place: usize| match place.checked_sub(EMBEDDING_WEIGHTS) {
            None if features::is_shape(place / (WIDTH / 2)) => 0.1,
            None => 0.0,
            Some(place) if (POLICY..VALUE).contains(&(place / WIDTH)) => 0.02,
            Some(_) => 0.2,
        };
        let draw = |place| spread(place) * (random.below(2_001) as f32 / 1_000.0 - 1.0);
        Self {
            weights: (0..EMBEDDING_WEIGHTS + HEAD * WIDTH).map(draw).collect(),
            empty_board,
        }
    }

    pub(super) fn weights(&self) -> Vec<i16> {
        let round = |(place, weight): (usize, &f32)| {
            let one = if place < EMBEDDING_WEIGHTS {
                CELL_ONE
            } else {
                HEAD_ONE
            };
            (weight * one).round() as i16
        };
        self.weights.iter().enumerate().map(round).collect()
    }

    pub(super) fn loss(&self, weights: &[i16], samples: &[Sample]) -> Loss {
        let mut batch = Batch::new(weights, &self.empty_board);
        for sample in samples {
            batch.add(sample);
        }
        let count = |has: fn(&Sample) -> bool| samples.iter().filter(|it| has(it)).count() as f32;
        Loss {
            value: batch.loss.value / count(|sample| sample.value.is_some()),
            policy: batch.loss.policy / count(|sample| !sample.moves.is_empty()),
        }
    }

    pub(super) fn train(&mut self, samples: &[Sample], epochs: usize) {
        let (random, steps) = (&mut Random::new(1), epochs * samples.len() / BATCH);
        let mut adam = Adam::new(self.weights.len(), RATE, steps);
        for _ in 0..steps {
            let mut batch = Batch::new(&self.weights(), &self.empty_board);
            for _ in 0..BATCH {
                batch.add(&samples[random.below(samples.len())]);
            }
            let gradient = batch.gradient();
            adam.step(&mut self.weights, &gradient, 0.01);
            self.weights
                .iter_mut()
                .for_each(|weight| *weight *= 1.0 - DECAY);
            for weight in &mut self.weights[..EMBEDDING_WEIGHTS] {
                *weight = weight.clamp(-MAX_EMBEDDING, MAX_EMBEDDING);
            }
        }
    }
}

/// Sums of the loss and of its gradient. A *slope* is the loss's derivative by something.
struct Batch<'a> {
    network: Network,
    empty_board: &'a Cells,
    empty_vectors: Vec<CellVector>,
    empty_total: Total,
    /// By the vector of each cell of the empty board. It is the same for all.
    empty_slope: Vector,
    feature_slopes: Vec<Vector>,
    head_slopes: Vec<Vector>,
    loss: Loss,
}

impl<'a> Batch<'a> {
    fn new(weights: &[i16], empty_board: &'a Cells) -> Self {
        let network = Network::new(weights);
        let empty_vectors = vectors(&network, empty_board);
        Self {
            network,
            empty_board,
            empty_total: network::total(&empty_vectors),
            empty_vectors,
            empty_slope: Vector::default(),
            feature_slopes: vec![Vector::default(); FEATURES],
            head_slopes: vec![Vector::default(); HEAD],
            loss: Loss::default(),
        }
    }

    fn add(&mut self, sample: &Sample) {
        let vectors = vectors(&self.network, &sample.cells);
        let input = network::input(network::total(&vectors) - self.empty_total, sample.side);
        let hidden = self.network.layer(HIDDEN, &input).relu();
        let policy = self.network.layer(POLICY, &hidden).seen_by(sample.side);
        let cell = |cell: u16| Total::from(relu(vectors[usize::from(cell)])).real(CELL_ONE);

        let mut value_slope = 0.0;
        if let Some(target) = sample.value {
            let chance = sigmoid(hidden.dot(self.network.head[VALUE])).clamp(1e-6, 1.0 - 1e-6);
            self.loss.value -= target * chance.ln() + (1.0 - target) * (1.0 - chance).ln();
            value_slope = chance - target;
        }
        let logit = |&(place, prior): &(u16, f32)| prior + policy.dot(cell(place));
        let mut errors = softmax(sample.moves.iter().map(logit).collect());
        if let Some(best) = errors.first_mut() {
            self.loss.policy -= best.ln();
            *best -= 1.0;
        }

        let (mut move_slopes, mut policy_slope) = (vec![0.0; vectors.len()], Vector::default());
        for (&(place, _), error) in sample.moves.iter().zip(errors) {
            move_slopes[usize::from(place)] = POLICY_WEIGHT * error;
            policy_slope = policy_slope + cell(place) * (POLICY_WEIGHT * error);
        }
        self.head_slopes[VALUE] = self.head_slopes[VALUE] + hidden * value_slope;
        let hidden_slope = self.back_through(POLICY, &hidden, policy_slope.seen_by(sample.side))
            + self.network.head[VALUE] * value_slope;
        let input_slope = self.back_through(HIDDEN, &input, before_relu(hidden_slope, hidden));
        let total_slope = input_slope.seen_by(sample.side) * (CELL_ONE / INPUT_ONE);
        self.empty_slope = self.empty_slope - total_slope;
        let slopes = move_slopes
            .iter()
            .map(|&slope| total_slope + policy * slope);
        spread(&mut self.feature_slopes, &sample.cells, &vectors, slopes);
    }

    /// Adds to the slopes of a layer's weights, and returns that of its input.
    fn back_through(&mut self, layer: usize, input: &Vector, slope: Vector) -> Vector {
        let slopes = self.head_slopes[layer..].iter_mut();
        for (sum, &input) in slopes.zip(input.numbers().iter().chain(&[1.0])) {
            *sum = *sum + slope * input;
        }
        Vector::from(std::array::from_fn(|lane| {
            self.network.head[layer + lane].dot(slope)
        }))
    }

    /// The slope of every weight.
    fn gradient(mut self) -> Vec<f32> {
        let slopes = std::iter::repeat(self.empty_slope);
        spread(
            &mut self.feature_slopes,
            self.empty_board,
            &self.empty_vectors,
            slopes,
        );
        let mut gradient = vec![0.0; EMBEDDING_WEIGHTS];
        for (feature, slope) in self.feature_slopes.iter().enumerate() {
            for (side, half) in slope.numbers().chunks(WIDTH / 2).enumerate() {
                for embedding in features::embeddings(feature, side) {
                    for (sum, slope) in gradient[embedding * WIDTH / 2..].iter_mut().zip(half) {
                        *sum += slope;
                    }
                }
            }
        }
        gradient.extend(self.head_slopes.iter().flat_map(Vector::numbers));
        gradient
    }
}

fn vectors(network: &Network, cells: &Cells) -> Vec<CellVector> {
    cells
        .iter()
        .map(|cell| network.sum(cell.as_flattened()))
        .collect()
}

/// Adds each cell's slope to those of its features.
fn spread(
    feature_slopes: &mut [Vector],
    cells: &Cells,
    vectors: &[CellVector],
    slopes: impl Iterator<Item = Vector>,
) {
    for ((features, &vector), slope) in cells.iter().zip(vectors).zip(slopes) {
        let slope = before_relu(slope, Total::from(vector).real(CELL_ONE));
        for &feature in features.as_flattened() {
            let sum = &mut feature_slopes[usize::from(feature)];
            *sum = *sum + slope;
        }
    }
}

#[inline]
fn before_relu(slope: Vector, values: Vector) -> Vector {
    slope.zip(values, |slope, value| slope & value.simd_gt(f32x16::ZERO))
}
