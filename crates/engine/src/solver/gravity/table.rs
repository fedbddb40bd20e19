//! The transposition table: proved bounds on scores, under whole keys.
//!
//! Waiting for memory is the largest cost of the search, and most positions are so near its
//! horizon that they are cheap to prove again. They go to a *near* table that stays in the
//! processor's cache, and only the rest to the large *far* one.

use std::hint::select_unpredictable;

use super::node::{Bounds, Node, Score};
use super::shape::Shape;
use crate::search::Bits;

/// A table starts at a size that costs next to nothing, and doubles as it fills.
const FIRST_BYTES: usize = 4 << 10;
/// The sizes at which the tables stop growing, and forget the cheapest results instead.
const NEAR_BYTES: usize = 256 << 10;
const FAR_BYTES: usize = 64 << 20;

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
    near_then_far: [Table<B>; 2],
    near_plies: i32,
}

impl<B: Bits> Tables<B> {
    pub(super) fn new(shape: &impl Shape<Bits = B>) -> Self {
        Self {
            near_then_far: [NEAR_BYTES, FAR_BYTES].map(Table::new),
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
        self.near_then_far[usize::from(key.far)].get(key.bits)
    }

    /// Records bounds that took `nodes` to prove.
    #[inline]
    pub(super) fn put(&mut self, key: Key<B>, bounds: Bounds, nodes: u64) {
        self.near_then_far[usize::from(key.far)].put(Entry {
            key: key.bits,
            low: bounds.low as i8,
            high: bounds.high as i8,
            work: (nodes | 1).ilog2() as u8 + 1,
        });
    }
}

#[derive(Clone, Copy, Default)]
struct Entry<B> {
    /// Zero in a vacant entry. It is compared whole, so a hit is never another position's.
    key: B,
    low: i8,
    high: i8,
    /// The bit length of the number of nodes that the proof took.
    work: u8,
}

type Bucket<B> = [Entry<B>; 2];

struct Table<B> {
    /// A power of two of them.
    buckets: Vec<Bucket<B>>,
    most_buckets: usize,
    used: usize,
}

impl<B: Bits> Table<B> {
    fn new(most_bytes: usize) -> Self {
        let buckets_in = |bytes: usize| 1 << (bytes / size_of::<Bucket<B>>()).ilog2();
        Self {
            buckets: vec![Bucket::default(); buckets_in(FIRST_BYTES)],
            most_buckets: buckets_in(most_bytes),
            used: 0,
        }
    }

    /// It has no branch, so that the processor can wait for several lookups at once.
    #[inline]
    fn get(&self, key: B) -> Bounds {
        let [first, second] = &self.buckets[self.index(key)];
        let entry = select_unpredictable(first.key == key, first, second);
        let found = Bounds {
            low: entry.low.into(),
            high: entry.high.into(),
        };
        select_unpredictable(entry.key == key, found, Bounds::UNKNOWN)
    }

    #[inline]
    fn put(&mut self, new: Entry<B>) {
        let index = self.index(new.key);
        let [first, second] = &mut self.buckets[index];
        let first_is_spare = second.key != new.key && first.work <= second.work;
        let entry = select_unpredictable(first.key == new.key || first_is_spare, first, second);
        self.used += usize::from(!entry.key.any());
        *entry = new;
        // At half full, few results have been lost to a full bucket.
        if self.used > self.buckets.len() && self.buckets.len() < self.most_buckets {
            self.grow();
        }
    }

    /// Doubles the table in place. The index gains a bit, which splits each bucket in two.
    #[cold]
    fn grow(&mut self) {
        let half = self.buckets.len();
        self.buckets.reserve_exact(half);
        for index in 0..half {
            let bucket = self.buckets[index];
            let part = |bit| {
                bucket.map(|entry| {
                    select_unpredictable(hash(entry.key) & half == bit, entry, Entry::default())
                })
            };
            self.buckets[index] = part(0);
            self.buckets.push(part(half));
        }
    }

    fn index(&self, key: B) -> usize {
        hash(key) & (self.buckets.len() - 1)
    }
}

/// Fibonacci hashing. The top 24 bits are the best mixed, and enough for the largest table.
fn hash(key: impl Bits) -> usize {
    (key.digest().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize
}
