//! A bounded table of proved results.

/// The most memory that a table takes.
const MOST_BYTES: usize = 64 << 20;

/// Entries in a new table: a search of a few nodes pays for no more.
const FIRST_ENTRIES: usize = 64;

/// A full table grows by this factor. Large steps copy each entry less often.
const GROWTH: usize = 4;

#[derive(Clone, Copy)]
struct Entry<const WORDS: usize, V> {
    key: [u64; WORDS],
    value: V,
    /// The bit length of the node count that the value cost. Zero marks a vacant entry.
    effort: u8,
}

/// A hash table that forgets. It starts empty, grows with use up to [`MOST_BYTES`], and keeps
/// the costlier of two results that compete for a place.
///
/// Keys are stored and compared whole, so a hit is never another position's.
pub(super) struct Table<const WORDS: usize, V> {
    /// A power of two of them. A key has two places: an even index and the next.
    entries: Vec<Entry<WORDS, V>>,
    added: usize,
}

impl<const WORDS: usize, V: Copy + Default> Table<WORDS, V> {
    const MOST_ENTRIES: usize = 1 << (MOST_BYTES / size_of::<Entry<WORDS, V>>()).ilog2();

    pub(super) fn new() -> Self {
        Self {
            entries: Vec::new(),
            added: 0,
        }
    }

    pub(super) fn get(&self, key: &[u64; WORDS]) -> Option<V> {
        let first = self.first_place(key);
        let places = self.entries.get(first..first + 2)?;
        places
            .iter()
            .find(|entry| entry.holds(key))
            .map(|entry| entry.value)
    }

    /// The value for `key`, to be updated with a result that cost `nodes`. It is the default
    /// value if the key is new.
    pub(super) fn entry(&mut self, key: &[u64; WORDS], nodes: u64) -> &mut V {
        if self.added * 2 >= self.entries.len() && self.entries.len() < Self::MOST_ENTRIES {
            self.grow();
        }
        let entry = self.claim(key);
        entry.effort = entry.effort.max((nodes | 1).ilog2() as u8 + 1);
        &mut entry.value
    }

    fn claim(&mut self, key: &[u64; WORDS]) -> &mut Entry<WORDS, V> {
        let first = self.first_place(key);
        let places = &mut self.entries[first..first + 2];
        if let Some(place) = places.iter().position(|entry| entry.holds(key)) {
            return &mut places[place];
        }
        self.added = self.added.saturating_add(1).min(Self::MOST_ENTRIES);
        let cheaper = &mut places[usize::from(places[1].effort < places[0].effort)];
        *cheaper = Entry::vacant(*key);
        cheaper
    }

    #[cold]
    fn grow(&mut self) {
        let size = (self.entries.len() * GROWTH).clamp(FIRST_ENTRIES, Self::MOST_ENTRIES);
        let old = std::mem::replace(&mut self.entries, vec![Entry::vacant([0; WORDS]); size]);
        self.added = 0;
        for entry in old.into_iter().filter(|entry| entry.effort > 0) {
            *self.claim(&entry.key) = entry;
        }
    }

    fn first_place(&self, key: &[u64; WORDS]) -> usize {
        // An odd constant with well-mixed bits: 2^64 divided by the golden ratio.
        const MIX: u64 = 0x9E37_79B9_7F4A_7C15;
        let hash = key.iter().fold(0_u64, |hash, word| {
            (hash ^ (hash >> 29) ^ word).wrapping_mul(MIX)
        });
        // Scaling the top bits keeps the entries in order as the table grows.
        let place = ((hash >> 32) * self.entries.len() as u64) >> 32;
        place as usize & !1
    }
}

impl<const WORDS: usize, V: Default> Entry<WORDS, V> {
    fn vacant(key: [u64; WORDS]) -> Self {
        Self {
            key,
            value: V::default(),
            effort: 0,
        }
    }

    fn holds(&self, key: &[u64; WORDS]) -> bool {
        self.key == *key && self.effort > 0
    }
}
