//! A cache of what the search has found out about positions at its leaves.
//!
//! Each deeper search meets most leaves of the one before. With the cache it need not even play
//! the move that leads to one.

use std::cell::Cell;

use crate::opponent::score::MAX_EVALUATION;

/// Few enough to stay in the processor's cache.
const ENTRIES: usize = 1 << 16;
const LEAF_BITS: u32 = 15;

/// A position that is not decided, and in which neither side can make five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Leaf {
    pub(super) estimate: i32,
    /// The search has looked for a win by fours, and found none.
    pub(super) is_quiet: bool,
}

/// An entry has 17 bits of its key, and then the leaf, which is never 0. Now and then a position
/// gets another's estimate, but never a win.
pub(super) struct Leaves(Vec<Cell<u32>>);

impl Leaves {
    pub(super) fn new() -> Self {
        Self(vec![Cell::new(0); ENTRIES])
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Leaf> {
        let leaf = self.0[key as usize % ENTRIES].get() ^ check(key);
        (1..1 << LEAF_BITS).contains(&leaf).then(|| Leaf {
            estimate: (leaf / 2) as i32 - MAX_EVALUATION - 1,
            is_quiet: leaf % 2 == 1,
        })
    }

    #[inline]
    pub(super) fn put(&self, key: u64, leaf: Leaf) {
        let leaf = 2 * (leaf.estimate + MAX_EVALUATION + 1) as u32 + u32::from(leaf.is_quiet);
        self.0[key as usize % ENTRIES].set(check(key) | leaf);
    }
}

#[inline]
fn check(key: u64) -> u32 {
    ((key >> 32) as u32) << LEAF_BITS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_leaf_comes_back_whole_and_under_its_own_key_alone() {
        let leaves = Leaves::new();
        assert_eq!(leaves.get(0), None);
        for (estimate, is_quiet) in [(-MAX_EVALUATION, false), (0, true), (MAX_EVALUATION, true)] {
            let (key, leaf) = (5 << 32 | 7, Leaf { estimate, is_quiet });
            leaves.put(key, leaf);
            assert_eq!(
                [key, 6 << 32 | 7].map(|key| leaves.get(key)),
                [Some(leaf), None]
            );
        }
    }
}
