//! A small neural network that values a position and ranks its moves.
//!
//! ```text
//! cell    = relu(the sum of the vectors of its twelve features)
//! input   = the sum of all cells, less that of the empty board, with the mover's view first
//! hidden  = relu(input × weights + bias)
//! value   = hidden · weights
//! policy  = (hidden × weights + bias) · cell, for a move on that cell
//! ```
//!
//! Value and policy are logarithms of odds. `scripts/tune` trains the network and writes
//! `weights.bin`: little-endian `i16`s, first the embeddings and then the head.

#![expect(clippy::cast_precision_loss, reason = "sums only feed guesses")]

mod accumulator;
pub(super) mod features;
pub(super) mod vector;

use std::sync::LazyLock;

pub(super) use self::accumulator::Accumulator;
use self::features::{EMBEDDINGS, FEATURES};
use self::vector::{CellVector, Total, Vector, WIDTH, relu};
use crate::opponent::score::LOGIT;

/// An embedding is one side's half of a vector.
pub(super) const EMBEDDING_WEIGHTS: usize = EMBEDDINGS * WIDTH / 2;

// The places of the head's vectors. A layer has one for each input, and then its bias.
pub(super) const HIDDEN: usize = 0;
pub(super) const POLICY: usize = HIDDEN + WIDTH + 1;
pub(super) const VALUE: usize = POLICY + WIDTH + 1;
pub(super) const HEAD: usize = VALUE + 1;

// The whole numbers that stand for 1.
pub(super) const CELL_ONE: f32 = 64.0;
pub(super) const INPUT_ONE: f32 = 16.0 * CELL_ONE;
pub(super) const HEAD_ONE: f32 = 4096.0;

/// A [`Policy`] works in this many parts of a point.
const POLICY_PARTS: i32 = 256;

pub(super) static TRAINED: LazyLock<Network> = LazyLock::new(|| Network::new(&trained_weights()));

pub(super) fn trained_weights() -> Vec<i16> {
    let (pairs, _) = include_bytes!("weights.bin").as_chunks();
    pairs.iter().copied().map(i16::from_le_bytes).collect()
}

pub(super) struct Network {
    features: Vec<CellVector>,
    pub(super) head: Vec<Vector>,
}

impl Network {
    pub(super) fn new(weights: &[i16]) -> Self {
        let (embeddings, head) = weights.split_at(EMBEDDING_WEIGHTS);
        let (embeddings, _) = embeddings.as_chunks::<{ WIDTH / 2 }>();
        let vector = |feature| {
            let mut vector = [0; WIDTH];
            for (side, half) in vector.chunks_mut(WIDTH / 2).enumerate() {
                for embedding in features::embeddings(feature, side) {
                    for (sum, weight) in half.iter_mut().zip(embeddings[embedding]) {
                        *sum += weight;
                    }
                }
            }
            CellVector::from_array(vector)
        };
        let real = |&weights| Total::from(CellVector::from_array(weights)).real(HEAD_ONE);
        Self {
            features: (0..FEATURES).map(vector).collect(),
            head: head.as_chunks().0[..HEAD].iter().map(real).collect(),
        }
    }

    /// The sum of the vectors of these features.
    #[inline]
    pub(super) fn sum(&self, features: &[u16]) -> CellVector {
        let add = |sum, &feature| sum + self.features[usize::from(feature)];
        features.iter().fold(CellVector::ZERO, add)
    }

    #[inline]
    pub(super) fn layer(&self, place: usize, input: &Vector) -> Vector {
        let weights = &self.head[place..=place + WIDTH];
        let add = |sum, (&weights, &input)| sum + weights * input;
        weights
            .iter()
            .zip(input.numbers())
            .fold(weights[WIDTH], add)
    }

    #[inline]
    fn hidden(&self, total: Total, side: usize) -> Vector {
        self.layer(HIDDEN, &input(total, side)).relu()
    }

    /// In points, for `side`, which is to move.
    #[inline]
    fn value(&self, total: Total, side: usize) -> i32 {
        (self.hidden(total, side).dot(self.head[VALUE]) * LOGIT as f32) as i32
    }

    fn policy(&self, total: Total, side: usize) -> Policy {
        let weights = self.layer(POLICY, &self.hidden(total, side)).seen_by(side);
        let weights = weights * ((LOGIT * POLICY_PARTS) as f32 / CELL_ONE);
        Policy(CellVector::from_array(
            weights.numbers().map(|weight| weight as i16),
        ))
    }
}

/// The sum of these cells after `relu`.
pub(super) fn total(cells: &[CellVector]) -> Total {
    let add = |total, &cell| total + Total::from(relu(cell));
    cells.iter().fold(Total::default(), add)
}

/// What the head is given.
#[inline]
pub(super) fn input(total: Total, side: usize) -> Vector {
    total.seen_by(side).real(INPUT_ONE)
}

/// What the network looks for in a move, in one position.
#[derive(Clone, Copy)]
pub(super) struct Policy(CellVector);

impl Policy {
    /// In points.
    #[inline]
    fn of(&self, cell: CellVector) -> i32 {
        self.0.dot(relu(cell)).reduce_add() / POLICY_PARTS
    }
}
