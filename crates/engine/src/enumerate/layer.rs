//! The positions that have the same number of marks.

use crate::search::GOLDEN;

/// What is known of a position, together with its symmetric images.
#[derive(Clone, Copy)]
pub(super) struct Reached {
    /// The number of sequences of moves that lead to any of the images.
    pub paths: u128,
    /// Whether the last move won.
    pub won: bool,
}

/// A hash map whose keys are all as long as one another, and so can share one allocation.
pub(super) struct Layer {
    words: usize,
    keys: Vec<u64>,
    paths: Vec<u128>,
    won: Vec<bool>,
    /// Open addressing: a position's number plus one, or zero. At most half are in use.
    slots: Vec<u32>,
}

impl Layer {
    pub fn new(words: usize) -> Self {
        Self {
            words,
            keys: Vec::new(),
            paths: Vec::new(),
            won: Vec::new(),
            slots: vec![0; 16],
        }
    }

    /// The most positions that fit in `bytes`. It is a power of two, as the vectors double.
    pub fn capacity(words: usize, bytes: usize) -> usize {
        let position =
            words * size_of::<u64>() + size_of::<u128>() + size_of::<bool>() + 2 * size_of::<u32>();
        1 << (bytes / position).ilog2()
    }

    pub fn len(&self) -> usize {
        self.paths.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&[u64], Reached)> {
        let reached = self
            .paths
            .iter()
            .zip(&self.won)
            .map(|(&paths, &won)| Reached { paths, won });
        self.keys.chunks_exact(self.words).zip(reached)
    }

    /// The paths to a position, if it is here.
    pub fn paths_mut(&mut self, key: &[u64]) -> Option<&mut u128> {
        let number = self.slots[self.slot(key)].checked_sub(1)?;
        Some(&mut self.paths[number as usize])
    }

    /// Adds a position that is not here yet.
    pub fn insert(&mut self, key: &[u64], reached: Reached) {
        if 2 * self.len() == self.slots.len() {
            self.slots = vec![0; 2 * self.slots.len()];
            (0..self.len()).for_each(|number| self.index(number));
        }
        self.keys.extend_from_slice(key);
        self.paths.push(reached.paths);
        self.won.push(reached.won);
        self.index(self.len() - 1);
    }

    fn index(&mut self, number: usize) {
        let slot = self.slot(self.key(number));
        self.slots[slot] = number as u32 + 1;
    }

    fn key(&self, number: usize) -> &[u64] {
        &self.keys[number * self.words..][..self.words]
    }

    /// The slot that has `key`, or else the free one where it belongs.
    fn slot(&self, key: &[u64]) -> usize {
        // Fibonacci hashing, a word at a time: the top bits of the product are well mixed.
        let mix = |hash: u64, word: &u64| (hash.rotate_left(29) ^ word).wrapping_mul(GOLDEN);
        let hash = key.iter().fold(0, mix);
        let mut slot = (hash >> (u64::BITS - self.slots.len().ilog2())) as usize;
        while let Some(number) = self.slots[slot].checked_sub(1) {
            if self.key(number as usize).iter().eq(key) {
                break;
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}
