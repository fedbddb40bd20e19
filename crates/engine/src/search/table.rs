//! The transposition table of every search.

use std::hint::select_unpredictable;
use std::mem;

use super::{Bits, GOLDEN};

/// A table starts at a size that costs next to nothing.
const FIRST_BUCKETS: usize = 32;

#[derive(Clone, Copy)]
struct Entry<B, const WORDS: usize, V> {
    key: [B; WORDS],
    value: V,
    /// The bit length of the work that the value took. Zero marks a vacant entry.
    effort: u8,
}

/// A hash table that forgets. It doubles as it fills, up to a limit, and keeps the costlier of two
/// values that compete for a place. The default value must mean that nothing is known.
///
/// Keys are stored and compared whole.
pub(crate) struct Table<B, const WORDS: usize, V> {
    /// A power of two of them.
    buckets: Vec<[Entry<B, WORDS, V>; 2]>,
    most_buckets: usize,
    used: usize,
}

impl<B: Bits, const WORDS: usize, V: Copy + Default> Table<B, WORDS, V> {
    /// A table that grows no further than `bytes`.
    pub(crate) fn within(bytes: usize) -> Self {
        let buckets = bytes / size_of::<[Entry<B, WORDS, V>; 2]>();
        // A hash has 32 bits.
        let most_buckets = 1 << buckets.clamp(1, u32::MAX as usize).ilog2();
        Self {
            buckets: vec![[Entry::vacant(); 2]; FIRST_BUCKETS],
            most_buckets,
            used: 0,
        }
    }

    /// It has no branch, so that the processor can wait for several lookups at once.
    #[inline]
    pub(crate) fn get(&self, key: [B; WORDS]) -> V {
        let [first, second] = &self.buckets[hash(key) & (self.buckets.len() - 1)];
        let entry = select_unpredictable(first.holds(key), first, second);
        *select_unpredictable(entry.holds(key), &entry.value, &V::default())
    }

    /// Records a value that took `work`, in any unit that the search keeps to.
    #[inline]
    pub(crate) fn put(&mut self, key: [B; WORDS], value: V, work: u64) {
        let index = hash(key) & (self.buckets.len() - 1);
        let [first, second] = &mut self.buckets[index];
        let first_is_spare = !second.holds(key) && first.effort <= second.effort;
        let entry = select_unpredictable(first.holds(key) || first_is_spare, first, second);
        self.used += usize::from(entry.effort == 0);
        let effort = (work | 1).ilog2() as u8 + 1;
        *entry = Entry { key, value, effort };
        // At half full, few values have been lost to a full bucket.
        if self.used > self.buckets.len() && self.buckets.len() < self.most_buckets {
            self.grow();
        }
    }

    /// Doubles the table in place. The index gains a bit, which splits each bucket in two.
    #[cold]
    fn grow(&mut self) {
        let half = self.buckets.len();
        if self.buckets.try_reserve_exact(half).is_err() {
            self.most_buckets = half;
            return;
        }
        self.buckets.resize(2 * half, [Entry::vacant(); 2]);
        for index in 0..half {
            for place in 0..2 {
                let stays = hash(self.buckets[index][place].key) & half == 0;
                let entry = mem::replace(&mut self.buckets[index][place], Entry::vacant());
                self.buckets[select_unpredictable(stays, index, index + half)][place] = entry;
            }
        }
    }
}

impl<B: Bits, const WORDS: usize, V: Default> Entry<B, WORDS, V> {
    fn vacant() -> Self {
        Self {
            key: [B::NONE; WORDS],
            value: V::default(),
            effort: 0,
        }
    }

    #[inline]
    fn holds(&self, key: [B; WORDS]) -> bool {
        // Word by word, because WebAssembly compares arrays through a call, a byte at a time.
        (0..WORDS).fold(B::NONE, |differing, word| {
            differing | (self.key[word] ^ key[word])
        }) == B::NONE
    }
}

/// Fibonacci hashing, to 32 bits. The best mixed come lowest, where every table uses them.
#[inline]
pub(super) fn hash<const WORDS: usize>(key: [impl Bits; WORDS]) -> usize {
    let mix = |hash: u64, word: u64| (hash ^ (hash >> 29) ^ word).wrapping_mul(GOLDEN);
    let product = key.iter().map(|word| word.digest()).fold(0, mix);
    ((product >> 32) as u32).rotate_right(8) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_keeps_most_values_as_it_grows_and_costly_ones_when_full() {
        let mut table = Table::<u64, 1, u32>::within(64 << 10);
        let mut put = |keys: std::ops::Range<u32>, work| {
            keys.for_each(|key| table.put([key.into()], key, work));
            let values = (1..1_000).map(|key| (key, table.get([key.into()])));
            assert!(
                values
                    .clone()
                    .all(|(key, value)| value == key || value == 0)
            );
            values.filter(|&(_, value)| value != 0).count()
        };
        assert!(put(1..1_000, 100) > 900);
        assert!(put(1_000..100_000, 1) > 700);
        assert_eq!(size_of_val(&table.buckets[..]), 64 << 10);
    }
}
