//! Which moves have done well so far in one search.

/// The mark that a move approaches as it keeps refuting the move before it.
const REFUTES: i32 = 1_024;
/// The mark that it approaches as it keeps failing. Most moves fail, so that says less.
const FAILS: i32 = -256;
/// The priority that the highest mark adds.
const BONUS: i32 = 380;

/// A running mark for each cell and side.
pub(super) struct History(Vec<[i16; 2]>);

impl History {
    pub(super) fn new(cells: usize) -> Self {
        Self(vec![[0; 2]; cells])
    }

    /// What the move's record adds to its priority.
    #[inline]
    pub(super) fn bonus(&self, cell: usize, side: usize) -> i32 {
        i32::from(self.0[cell][side & 1]) * BONUS / REFUTES
    }

    /// Moves the mark toward the result: by 1/64 of the way near the leaves, and by up to a
    /// quarter after a deep search.
    pub(super) fn record(&mut self, cell: usize, side: usize, refuted: bool, plies: i32) {
        let mark = &mut self.0[cell][side];
        let distance = if refuted { REFUTES } else { FAILS } - i32::from(*mark);
        *mark += (distance * (plies + 1).min(16) / 64) as i16;
    }
}
