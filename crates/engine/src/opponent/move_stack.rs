//! The moves of every node on the current line, in one buffer.

/// A stack of moves with their priorities. A node notes [`len`](Self::len), pushes its moves,
/// takes them out best first, and truncates. Most nodes try only a few, so nothing is sorted.
#[derive(Default)]
pub(super) struct MoveStack(Vec<i32>);

/// Cell numbers take the low bits of an entry, and the priority the rest.
const CELL_BITS: u32 = 14;
const MAX_PRIORITY: i32 = i32::MAX >> CELL_BITS;

impl MoveStack {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub(super) fn push(&mut self, cell: usize, priority: i32) {
        self.0
            .push(priority.min(MAX_PRIORITY) << CELL_BITS | cell as i32);
    }

    /// Removes the best move pushed since `base`, and returns its cell and priority.
    #[inline]
    pub(super) fn take_best(&mut self, base: usize) -> Option<(usize, i32)> {
        let moves = &self.0[base..];
        let mut best = moves.iter().copied().max()?;
        let index = moves.iter().position(|&entry| entry == best)?;
        self.0.swap_remove(base + index);
        Some((Entry(&mut best).cell(), best >> CELL_BITS))
    }

    /// The moves from `base` on.
    #[inline]
    pub(super) fn entries(&mut self, base: usize) -> impl Iterator<Item = Entry<'_>> {
        self.0[base..].iter_mut().map(Entry)
    }

    pub(super) fn truncate(&mut self, base: usize) {
        self.0.truncate(base);
    }
}

/// One move on the stack.
pub(super) struct Entry<'a>(&'a mut i32);

impl Entry<'_> {
    #[inline]
    pub(super) fn cell(&self) -> usize {
        (*self.0 & ((1 << CELL_BITS) - 1)) as usize
    }

    #[inline]
    pub(super) fn raise(&mut self, priority: i32) {
        *self.0 = self.0.wrapping_add(priority << CELL_BITS);
    }
}
