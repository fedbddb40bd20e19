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
#![expect(clippy::inline_always, reason = "see the module `simd`")]

mod accumulator;
pub(super) mod features;
pub(super) mod head;
pub(super) mod simd;
pub(super) mod vector;

use std::sync::{Arc, LazyLock};

use fearless_simd::{Level, Simd, dispatch};

pub(super) use self::accumulator::Accumulator;
use self::features::{CellFeatures, EMBEDDINGS, FEATURES};
use self::head::Head;
use self::simd::CellVector;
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

    /// The sum of each cell, and the total of their outputs.
    pub(super) fn sums(
        &self,
        cells: impl ExactSizeIterator<Item = CellFeatures>,
    ) -> (Vec<Views<i16>>, Total) {
        let (mut sums, mut total) = (Vec::with_capacity(cells.len()), Total::default());
        dispatch!(Level::new(), simd => for features in cells {
            let sum = self.sum(simd, &features);
            sum.output().add_to(&mut total);
            sums.push(sum.store());
        });
        (sums, total)
    }

    #[inline(always)]
    fn vector<S: Simd>(&self, simd: S, feature: u16) -> CellVector<S> {
        CellVector::load(simd, &self.features[usize::from(feature)])
    }

    /// The sum of the vectors of a cell's features.
    #[inline(always)]
    fn sum<S: Simd>(&self, simd: S, features: &CellFeatures) -> CellVector<S> {
        let mut sum = self.vector(simd, features[0]);
        for &feature in &features[1..] {
            sum = sum + self.vector(simd, feature);
        }
        sum
    }
}
