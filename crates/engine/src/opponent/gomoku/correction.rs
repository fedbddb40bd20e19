//! Correction history: how far the network has been wrong so far in one search, after each move.
//!
//! A move that it misjudges in one line is usually misjudged in the others too.

/// Corrections are kept in this many parts of a point.
const PARTS: i32 = 16;
/// The largest correction, in points.
const MOST: i32 = 120;
/// An error counts for no more than this many points.
const MOST_ERROR: i32 = 300;

/// For each cell of the last move, and each side to move.
pub(super) struct Corrections(Vec<[i16; 2]>);

impl Corrections {
    pub(super) fn new(cells: usize) -> Self {
        Self(vec![[0; 2]; cells])
    }

    /// The points to add to the network's estimate for `side`, after a move on `cell`.
    #[inline]
    pub(super) fn after(&self, cell: usize, side: usize) -> i32 {
        i32::from(self.0[cell][side & 1]) / PARTS
    }

    /// Learns that a search found `error` points more than the corrected estimate: 1/48 of that
    /// near the leaves, and up to a sixth after a deep search.
    pub(super) fn record(&mut self, cell: usize, side: usize, error: i32, plies: i32) {
        let correction = &mut self.0[cell][side & 1];
        let change = error.clamp(-MOST_ERROR, MOST_ERROR) * PARTS * (plies + 1).min(8) / 48;
        *correction = (i32::from(*correction) + change).clamp(-MOST * PARTS, MOST * PARTS) as i16;
    }
}
