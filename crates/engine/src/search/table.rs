//! A bounded table of proved results.

use super::{Bits, GOLDEN};

/// The most memory that a table takes.
const MOST_BYTES: usize = 64 << 20;

/// A table starts this many doublings below its bound, at about 1 KiB, so that a search of a few
/// nodes pays for no more.
const DOUBLINGS: u32 = 16;

/// A table grows two doublings at a time, which copies each entry less often.
const GROWTH: usize = 4;

#[derive(Clone, Copy)]
struct Entry<B, const WORDS: usize, V> {
    key: [B; WORDS],
    value: V,
    /// The bit length of the node count that the value cost. Zero marks a vacant entry.
    effort: u8,
}

/// A hash table that forgets. It starts empty, grows with use up to [`MOST_BYTES`], and keeps
/// the costlier of two results that compete for a place.
///
/// Keys are stored and compared whole, so a hit is never another position's.
pub(crate) struct Table<B, const WORDS: usize, V> {
    /// A key has two places: an even index and the next.
    entries: Vec<Entry<B, WORDS, V>>,
    /// Counts new keys, until the table has its full size.
    added: usize,
}

impl<B: Bits, const WORDS: usize, V: Copy + Default> Table<B, WORDS, V> {
    const FIRST_SIZE: usize = ((MOST_BYTES / size_of::<Entry<B, WORDS, V>>()) >> DOUBLINGS) & !1;
    const FULL_SIZE: usize = Self::FIRST_SIZE << DOUBLINGS;

    pub(crate) fn new() -> Self {
        Self {
            entries: Vec::new(),
            added: 0,
        }
    }

    pub(crate) fn get(&self, key: &[B; WORDS]) -> Option<V> {
        let first = self.first_place(key);
        let places = self.entries.get(first..first + 2)?;
        places
            .iter()
            .find(|entry| entry.holds(key))
            .map(|entry| entry.value)
    }

    /// The value for `key`, to be updated with a result that cost `nodes`. It is the default
    /// value if the key is new.
    pub(crate) fn entry(&mut self, key: &[B; WORDS], nodes: u64) -> &mut V {
        if self.added * 2 >= self.entries.len() && self.entries.len() < Self::FULL_SIZE {
            self.grow();
        }
        let entry = self.claim(key);
        entry.effort = entry.effort.max((nodes | 1).ilog2() as u8 + 1);
        &mut entry.value
    }

    fn claim(&mut self, key: &[B; WORDS]) -> &mut Entry<B, WORDS, V> {
        let first = self.first_place(key);
        let places = &mut self.entries[first..first + 2];
        if let Some(place) = places.iter().position(|entry| entry.holds(key)) {
            return &mut places[place];
        }
        self.added = (self.added + 1).min(Self::FULL_SIZE);
        let cheaper = &mut places[usize::from(places[1].effort < places[0].effort)];
        *cheaper = Entry::vacant(*key);
        cheaper
    }

    #[cold]
    fn grow(&mut self) {
        let size = (self.entries.len() * GROWTH).clamp(Self::FIRST_SIZE, Self::FULL_SIZE);
        let old = std::mem::replace(
            &mut self.entries,
            vec![Entry::vacant([B::NONE; WORDS]); size],
        );
        self.added = 0;
        for entry in old.into_iter().filter(|entry| entry.effort > 0) {
            *self.claim(&entry.key) = entry;
        }
    }

    fn first_place(&self, key: &[B; WORDS]) -> usize {
        let mix = |hash: u64, word: &B| (hash ^ (hash >> 29) ^ word.digest()).wrapping_mul(GOLDEN);
        let hash = key.iter().fold(0, mix);
        // Scaling the top bits keeps the entries in order as the table grows.
        (((hash >> 32) * self.entries.len() as u64) >> 32) as usize & !1
    }
}

impl<B: Bits, const WORDS: usize, V: Default> Entry<B, WORDS, V> {
    fn vacant(key: [B; WORDS]) -> Self {
        Self {
            key,
            value: V::default(),
            effort: 0,
        }
    }

    fn holds(&self, key: &[B; WORDS]) -> bool {
        // Word by word, because WebAssembly compares arrays through a call, a byte at a time.
        self.key.iter().zip(key).all(|(held, word)| held == word) && self.effort > 0
    }
}
