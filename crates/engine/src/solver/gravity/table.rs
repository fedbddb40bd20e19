//! The transposition tables: proved bounds on scores, under whole keys.
//!
//! Waiting for memory is the largest cost of the search, and most positions are so near its
//! horizon that they are cheap to prove again. They go to a *near* table that stays in the
//! processor's cache, and only the rest to the large *far* one.

use super::node::{Bounds, Node, Score};
use super::shape::Shape;
use crate::search::{Bits, Table};

const NEAR_BYTES: usize = 256 << 10;

/// A position is near the horizon if a search with perfect move ordering would have at most this
/// many leaves. In Connect Four that is ten plies, which measured fastest.
const NEAR_LEAVES: u32 = 20_000;

/// Where a position is kept.
#[derive(Clone, Copy, Default)]
pub(super) struct Key<B> {
    bits: B,
    far: bool,
}

pub(super) struct Tables<B> {
    near_then_far: [Table<B, 1, Stored>; 2],
    near_plies: i32,
}

impl<B: Bits> Tables<B> {
    pub(super) fn new(shape: &impl Shape<Bits = B>, far_bytes: usize) -> Self {
        Self {
            near_then_far: [NEAR_BYTES, far_bytes].map(Table::within),
            near_plies: 2 * NEAR_LEAVES.ilog(shape.cols().max(2)) as i32,
        }
    }

    /// The key for a search of whether the score of `node` reaches `goal`.
    #[inline]
    pub(super) fn key(&self, shape: &impl Shape<Bits = B>, node: &Node<B>, goal: Score) -> Key<B> {
        let bits = node.key(shape);
        let far = node.free - goal.max(1 - goal) > self.near_plies;
        // A mirror image has the same score. Near the horizon it is not worth looking for.
        Key {
            bits: if far {
                bits.min(shape.mirror(bits))
            } else {
                bits
            },
            far,
        }
    }

    #[inline]
    pub(super) fn get(&self, key: Key<B>) -> Bounds {
        let Stored { low, high } = self.near_then_far[usize::from(key.far)].get([key.bits]);
        Bounds {
            low: low.into(),
            high: high.into(),
        }
    }

    /// Records bounds that took `nodes` to prove.
    #[inline]
    pub(super) fn put(&mut self, key: Key<B>, bounds: Bounds, nodes: u64) {
        self.near_then_far[usize::from(key.far)].put([key.bits], bounds.into(), nodes);
    }
}

#[derive(Clone, Copy)]
struct Stored {
    low: i8,
    high: i8,
}

impl From<Bounds> for Stored {
    fn from(Bounds { low, high }: Bounds) -> Self {
        Self {
            low: low as i8,
            high: high as i8,
        }
    }
}

impl Default for Stored {
    fn default() -> Self {
        Bounds::UNKNOWN.into()
    }
}
