//! A small neural network that values a position and ranks its moves.
//!
//! ```text
//! cell    = relu(the sum of the vectors of its thirteen features)²
//! input   = the sum of all cells, less that of the empty board, with the mover's view first
//! first   = leaky_relu(input × weights + bias)
//! value   = leaky_relu(first × weights + bias) · weights
//! policy  = (first × weights + bias) · cell + nearness to the last two moves
//! ```
//!
//! Value and policy are logarithms of odds. All rules share the cells' vectors, and each has a
//! [`Head`] for the rest. `scripts/tune` trains the network and writes `weights.bin`, in
//! little-endian `i16`s: the embeddings, a head that all rules have in common, and then what each
//! head adds to that.

#![expect(clippy::cast_precision_loss, reason = "sums only feed guesses")]
#![expect(clippy::inline_always, reason = "see `vectorized`")]

mod accumulator;
pub(super) mod features;
pub(super) mod head;
pub(super) mod vector;

use std::sync::{Arc, LazyLock};

pub(super) use self::accumulator::Accumulator;
use self::features::{EMBEDDINGS, FEATURES};
use self::head::Head;
use self::vector::{Vector, Views, WIDTH};

/// The number of vectors in the weights.
#[cfg(feature = "tuning")]
pub(super) const VECTORS: usize = EMBEDDINGS + (1 + head::HEADS) * head::VECTORS;

// The whole numbers that stand for 1.
pub(super) const CELL_ONE: f32 = 64.0;
pub(super) const HEAD_ONE: f32 = 256.0;

/// A cell's sum counts for no more than this, so its square fits an `i16`. So does all that one
/// move adds to the total.
pub(super) const MOST_SUM: i16 = 181;

pub(super) static TRAINED: LazyLock<Arc<Network>> =
    LazyLock::new(|| Arc::new(Network::new(&read_weights(include_bytes!("weights.bin")))));

pub(super) type Weights = Vec<Vector<i16>>;

/// The sum of the outputs of cells.
pub(super) type Total = Views<i32>;

pub(super) fn read_weights(bytes: &[u8]) -> Weights {
    let (vectors, _) = bytes.as_chunks().0.as_chunks::<WIDTH>();
    let read = |&vector| Vector(vector).map(i16::from_le_bytes);
    vectors.iter().map(read).collect()
}

pub(super) struct Network {
    features: Vec<Views<i16>>,
    pub(super) heads: Vec<Head>,
}

impl Network {
    /// From [`VECTORS`] vectors.
    pub(super) fn new(weights: &[Vector<i16>]) -> Self {
        let (embeddings, heads) = weights.split_at(EMBEDDINGS);
        let add = |sum: Vector<i16>, place: usize| sum.zip(&embeddings[place], i16::wrapping_add);
        let view = |feature, side| features::embeddings(feature, side).fold(Vector::default(), add);
        let feature = |feature| Views::from_views([view(feature, 0), view(feature, 1)], 0);
        let (common, heads) = heads.split_at(head::VECTORS);
        let head = |own: &[Vector<i16>]| {
            let real = |common, own| (f32::from(common) + f32::from(own)) / HEAD_ONE;
            let pairs = common.iter().zip(own);
            Head(pairs.map(|(common, own)| common.zip(own, real)).collect())
        };
        Self {
            features: (0..FEATURES).map(feature).collect(),
            heads: heads.chunks(head::VECTORS).map(head).collect(),
        }
    }

    /// The sum of the vectors of these features.
    #[inline(always)]
    pub(super) fn sum<const N: usize>(&self, features: &[u16; N]) -> Views<i16> {
        let mut sum = Views::default();
        for &feature in features {
            sum = sum.zip(&self.features[usize::from(feature)], i16::wrapping_add);
        }
        sum
    }
}

/// The output of a cell with this sum.
#[inline(always)]
pub(super) fn output(sum: &Views<i16>) -> Views<i16> {
    sum.map(|sum| {
        let sum = sum.clamp(0, MOST_SUM);
        sum.wrapping_mul(sum) >> (CELL_ONE as i16).ilog2()
    })
}

/// `total` with one more output, or with a change in outputs.
#[inline(always)]
pub(super) fn added(total: &Total, output: &Views<i16>) -> Total {
    total.zip(output, |total, lane| total.wrapping_add(lane.into()))
}
