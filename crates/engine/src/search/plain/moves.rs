//! The order of moves, and the moves that others make needless.

use std::iter;

use crate::search::bits::Bits;

/// What a line adds to the score of each gap, when it lacks 1, 2, 3, 4 or more marks: first for
/// the lines of the side that moves, then for the other side's.
///
/// The numbers come from a coordinate search for the fewest nodes on random positions with k of
/// 4 and 5. They affect speed alone.
pub(super) type Weights = [[u32; 5]; 2];

/// The attacker looks to its own lines.
pub(super) const ATTACK: Weights = [[4000, 360, 144, 32, 16], [2000, 100, 18, 16, 6]];

/// The defender makes threats of its own first, which leaves the attacker one reply. Otherwise
/// it blocks many lines rather than strong ones, since that is what a pairing needs.
pub(super) const DEFENCE: Weights = [[4000, 1012, 120, 21, 22], [2000, 192, 77, 48, 24]];

/// A score and a set of betters for each cell.
pub(super) struct Moves<B: Bits> {
    scores: B::Each<u32>,
    /// The cells that are in every line, of either side, that this cell is in.
    companions: B::Each<B>,
}

impl<B: Bits> Moves<B> {
    pub(super) fn weighed(own: &[B], others: &[B], empty: B, weights: &Weights) -> Self {
        let mut moves = Self {
            scores: B::each(0),
            companions: B::each(B::ALL),
        };
        for (lines, weights) in [own, others].into_iter().zip(weights) {
            for &line in lines {
                let gaps = line & empty;
                let weight = weights[gaps.len().clamp(1, 5) as usize - 1];
                for cell in gaps.members() {
                    moves.scores[cell] += weight;
                    moves.companions[cell] &= gaps;
                }
            }
        }
        moves
    }

    /// Removes the highest-scoring cell from `cells`.
    pub(super) fn take_best(&self, cells: &mut B) -> Option<usize> {
        let best = cells
            .members()
            .map(|cell| self.scores[cell] << 8 | cell as u32)
            .max()? as usize
            & 0xFF;
        *cells &= !B::single(best);
        Some(best)
    }

    pub(super) fn ranking(&self, mut cells: B) -> impl Iterator<Item = usize> {
        iter::from_fn(move || self.take_best(&mut cells))
    }

    /// The other cells that are in every line that `cell` is in. Each is as good a move as `cell`
    /// or better, for either side and move for move: swap the two cells in any continuation, and
    /// the player keeps all its lines while the opponent gains none.
    pub(super) fn betters(&self, cell: usize) -> B {
        self.companions[cell] & !B::single(cell)
    }
}
