//! The order of moves, and the moves that others make needless.

use std::iter;

use crate::search::Bits;
use crate::solver::weights::Outlook;

/// A score and a set of betters for each cell.
pub(super) struct Moves<B: Bits> {
    scores: B::Each<u32>,
    /// The cells that are in every line, of either side, that this cell is in.
    companions: B::Each<B>,
}

impl<B: Bits> Moves<B> {
    pub(super) fn weighed(own: &[B], others: &[B], empty: B, outlook: &Outlook) -> Self {
        let mut moves = Self {
            scores: B::each(0),
            companions: B::each(B::ALL),
        };
        for (lines, weights) in [(own, &outlook.own), (others, &outlook.others)] {
            for &line in lines {
                let gaps = line & empty;
                let weight = weights.lacking(gaps.len() as usize);
                for cell in gaps.members() {
                    moves.scores[cell] += weight;
                    moves.companions[cell] &= gaps;
                }
            }
        }
        moves
    }

    /// The highest-scoring of `cells`.
    pub(super) fn best(&self, cells: B) -> Option<usize> {
        let ranks = (cells.members()).map(|cell| self.scores[cell] << 8 | cell as u32);
        Some(ranks.max()? as usize & 0xFF)
    }

    pub(super) fn ranking(&self, mut cells: B) -> impl Iterator<Item = usize> {
        iter::from_fn(move || self.best(cells).inspect(|&best| cells &= !B::single(best)))
    }

    /// The ranking of `open`, less each cell that has a better one before it or outside `open`.
    pub(super) fn undominated(&self, mut open: B) -> impl Iterator<Item = usize> {
        self.ranking(open).filter(move |&cell| {
            open &= !B::single(cell);
            !self.betters(cell).meets(!open)
        })
    }

    /// The other cells that are in every line that `cell` is in. Each is as good a move as `cell`
    /// or better, for either side and move for move: swap the two cells in any continuation, and
    /// the player keeps all its lines while the opponent gains none.
    pub(super) fn betters(&self, cell: usize) -> B {
        self.companions[cell] & !B::single(cell)
    }
}
