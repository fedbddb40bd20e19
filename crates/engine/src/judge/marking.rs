//! What one move does to the few words of a board that it touches.

use super::counter::Counter;
use crate::limits;
use crate::rules::{Cell, MoveError, Player};

/// The words of taken cells that each row has, on a board that records them.
pub(super) const ROW_WORDS: usize = limits::TICTACTOE_CHECKED_SIDE / 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub n: usize,
    pub players: u8,
}

/// All that a move reads or changes, however large the board is.
pub(super) struct Touched<'a> {
    pub row: &'a mut u32,
    pub col: &'a mut u32,
    /// The falling diagonal and the rising one.
    pub diagonals: [&'a mut u32; 2],
    /// The word with the cell's bit, unless the board is too large to record its cells.
    pub taken: Option<&'a mut u32>,
    pub mixed_lines: &'a mut u32,
}

impl Size {
    #[inline]
    pub fn check(self, cell: Cell, player: Player) -> Result<(), MoveError> {
        if cell.row >= self.n || cell.col >= self.n {
            Err(MoveError::OutOfBounds)
        } else if player.number() > self.players {
            Err(MoveError::NoSuchPlayer)
        } else {
            Ok(())
        }
    }

    /// Marks a cell that has been [checked](Self::check), and says whether that completes a line.
    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "the package is built for size, and a call would slow each move"
    )]
    pub fn mark(self, words: Touched, cell: Cell, player: Player) -> Result<bool, MoveError> {
        if let Some(word) = words.taken {
            let bit = 1 << (cell.col % 32);
            if *word & bit != 0 {
                return Err(MoveError::Occupied);
            }
            *word |= bit;
        }
        let mut completed = false;
        let mut count = |word: &mut u32| {
            if Counter(*word) != Counter::MIXED {
                let line = Counter(*word).with(player);
                *words.mixed_lines += u32::from(line == Counter::MIXED);
                completed |= line == Counter::of(player, self.n);
                *word = line.0;
            }
        };
        count(words.row);
        count(words.col);
        if cell.row == cell.col {
            count(words.diagonals[0]);
        }
        if cell.row + cell.col == self.n - 1 {
            count(words.diagonals[1]);
        }
        Ok(completed)
    }

    /// Marks moves for as long as they only add to a count, and returns how many did. It is a fast
    /// path that `bench/package.mjs` pays for. The others are refused, lie on a diagonal, or begin,
    /// mix or complete a line, and a whole board has only O(n) of them.
    #[inline(never)]
    pub fn mark_quiet<const CHECKED: bool>(
        self,
        moves: &[[u32; 3]],
        rows: &mut [u32],
        cols: &mut [u32],
        taken: &mut [u32],
    ) -> usize {
        let (n, players) = (rows.len(), u32::from(self.players));
        let (cols, nearly_full) = (&mut cols[..n], Counter::nearly_full(n));
        for (index, &[row, col, player]) in moves.iter().enumerate() {
            let (row, col) = (row as usize, col as usize);
            if row >= n
                || col >= n
                || player.wrapping_sub(1) >= players
                || row == col
                || row + col == n - 1
            {
                return index;
            }
            let grown = |word| Counter(word).with_quiet(player, nearly_full);
            let (Some(in_row), Some(in_col)) = (grown(rows[row]), grown(cols[col])) else {
                return index;
            };
            if CHECKED {
                let (word, bit) = (&mut taken[row * ROW_WORDS + col / 32], 1 << (col % 32));
                if *word & bit != 0 {
                    return index;
                }
                *word |= bit;
            }
            (rows[row], cols[col]) = (in_row.0, in_col.0);
        }
        moves.len()
    }
}
