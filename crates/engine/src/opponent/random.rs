//! Seeded randomness that is the same on every platform.

/// Scrambles a word, so that near inputs give unrelated outputs (the `SplitMix64` finaliser).
pub(super) const fn scramble(word: u64) -> u64 {
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

/// The `SplitMix64` generator.
pub(super) struct Random(u64);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self(scramble(seed))
    }

    /// A number in `0..bound`, or 0 if that is empty.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        (((scramble(self.0) >> 32) * bound as u64) >> 32) as usize
    }

    /// One of `items`, each as likely as the next.
    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }
}
