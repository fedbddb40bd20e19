//! Trains the network on games, by stochastic gradient descent.

use super::super::Tables;
use super::super::network::features::{EMBEDDINGS, is_single_shape};
use super::super::network::head::{self, NEARNESS, POLICY, VALUE};
use super::super::network::vector::Vector;
use super::super::network::{CELL_ONE, HEAD_ONE, Network, VECTORS, Weights};
use super::adam::Adam;
use super::gradient::{Batch, Loss};
use super::read_weights;
use super::record::{GAMES, Record};
use super::samples::{Sample, samples};
use crate::search::Random;

const BATCH: usize = 1_024;
/// With embeddings no larger than this, a cell's sum fits an `i16`.
const MOST_WEIGHT: f32 = 12.0;
/// One game in this many is kept back, to measure the loss on.
const HELD_OUT: usize = 100;

/// The bytes of a `weights.bin` that knows nothing. Most embeddings begin at zero, so those that
/// cannot occur stay there.
pub fn first_weights() -> Vec<u8> {
    let mut random = Random::new(0);
    let vector = |place: usize| {
        let spread = match place.checked_sub(EMBEDDINGS) {
            None if is_single_shape(place) => 0.1,
            None | Some(NEARNESS | head::VECTORS..) => 0.0,
            Some(place) if (POLICY[0]..VALUE).contains(&place) => 0.02,
            Some(_) => 0.2,
        };
        Vector(std::array::from_fn(|_| {
            spread * (random.below(2_001) as f32 / 1_000.0 - 1.0)
        }))
    };
    bytes(&rounded(&(0..VECTORS).map(vector).collect::<Vec<_>>()))
}

/// Trains the `weights.bin` in `start` on `count` positions that `seed` draws from `games`, and
/// returns the new bytes. `report` is told how both fit some games that were kept back.
///
/// # Errors
///
/// `start` has the wrong length, or the games have no position to learn from.
pub fn train(
    start: &[u8],
    games: &[Record],
    (seed, count, rate): (u64, usize, f32),
    report: &mut dyn FnMut(&str),
) -> Result<Vec<u8>, String> {
    let (start, tables) = (
        read_weights(start)?,
        GAMES.map(|(_, rules)| Tables::new(rules)),
    );
    let [mut training, mut held_out] = [Vec::new(), Vec::new()];
    for (number, record) in (1..).zip(games) {
        let part = if number % HELD_OUT == 0 {
            &mut held_out
        } else {
            &mut training
        };
        part.extend(samples(record, &tables));
    }
    if training.is_empty() {
        return Err("the games have no position to learn from".to_owned());
    }
    let real =
        |(place, vector): (usize, &Vector<i16>)| vector.map(|lane| f32::from(lane) / one(place));
    let mut weights: Vec<_> = start.iter().enumerate().map(real).collect();
    let (mut random, steps) = (Random::new(seed), count / BATCH);
    let mut adam = Adam::new(VECTORS, rate, steps);
    for _ in 0..steps {
        let drawn = (0..BATCH).map(|_| &training[random.below(training.len())]);
        let gradient = batch(&rounded(&weights), &tables, drawn).gradient();
        adam.step(&mut weights, &gradient, decay);
        for vector in &mut weights {
            *vector = vector.map(|weight| weight.clamp(-MOST_WEIGHT, MOST_WEIGHT));
        }
    }
    let end = rounded(&weights);
    let loss = |weights| -> Loss { batch(weights, &tables, held_out.iter()).loss };
    let positions = training.len();
    report(&format!(
        "{positions} positions. Loss before: {}. After: {}.",
        loss(&start),
        loss(&end)
    ));
    Ok(bytes(&end))
}

/// The forward pass is the search's own, on rounded weights, so rounding costs nothing afterwards.
fn batch<'a, 'b>(
    weights: &Weights,
    tables: &'a [Tables],
    samples: impl Iterator<Item = &'b Sample<'b>>,
) -> Batch<'a> {
    let mut batch = Batch::new(Network::new(weights), tables);
    samples.for_each(|sample| batch.add(sample));
    batch
}

/// Decay tames the weights that few samples bear on. It keeps each head close to the common one,
/// so that all rules learn from each other's games.
fn decay(place: usize) -> f32 {
    if place < EMBEDDINGS + head::VECTORS {
        0.02
    } else {
        0.3
    }
}

/// The whole number that stands for 1 in the vector at `place`.
fn one(place: usize) -> f32 {
    if place < EMBEDDINGS {
        CELL_ONE
    } else {
        HEAD_ONE
    }
}

fn rounded(weights: &[Vector]) -> Weights {
    let round =
        |(place, vector): (usize, &Vector)| vector.map(|lane| (lane * one(place)).round() as i16);
    weights.iter().enumerate().map(round).collect()
}

fn bytes(weights: &Weights) -> Vec<u8> {
    let lanes = weights.iter().flat_map(|vector| vector.0);
    lanes.flat_map(i16::to_le_bytes).collect()
}
