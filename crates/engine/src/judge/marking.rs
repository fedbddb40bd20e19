//! What one move does to the few words of a board that it touches.

use super::counter::Counter;
use super::line::{Key, Line};
use crate::limits;
use crate::rules::{Cell, MoveError, Player};

/// The words of taken cells that each row has, on a board that records them.
pub(super) const ROW_WORDS: usize = limits::TICTACTOE_CHECKED_SIDE / 32;

/// What no move changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Setup {
    pub n: usize,
    pub players: u8,
    pub key: Key,
    /// The key's sum for a line of `n` distinct cells.
    pub full_sum: u64,
}

/// All that a move reads or changes, however large the board is.
pub(super) struct Touched<'a> {
    pub row: &'a mut Line,
    pub col: &'a mut Line,
    /// The falling diagonal and the rising one.
    pub diagonals: [&'a mut Line; 2],
    /// The word with the cell's bit, unless the board is too large to record its cells.
    pub taken: Option<&'a mut u32>,
    pub mixed_lines: &'a mut u32,
}

impl Setup {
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
    /// A refused move changes nothing.
    #[inline(always)]
    #[expect(
        clippy::inline_always,
        reason = "the package is built for size, and a call would slow each move"
    )]
    pub fn mark(self, words: Touched, cell: Cell, player: Player) -> Result<bool, MoveError> {
        let bit = 1 << (cell.col % 32);
        if words.taken.as_ref().is_some_and(|word| **word & bit != 0) {
            return Err(MoveError::Occupied);
        }
        let row = self.marked(*words.row, cell.col, player)?;
        let col = self.marked(*words.col, cell.row, player)?;
        let [falling, rising] = words.diagonals;
        let diagonal = |line: Line, has_cell: bool| {
            has_cell
                .then(|| self.marked(line, cell.row, player))
                .transpose()
        };
        let new_falling = diagonal(*falling, cell.row == cell.col)?;
        let new_rising = diagonal(*rising, cell.row + cell.col == self.n - 1)?;

        if let Some(word) = words.taken {
            *word |= bit;
        }
        let mut completed = false;
        let mut set = |line: &mut Line, new: Option<Line>| {
            if let Some(new) = new.filter(|_| !line.is_mixed()) {
                *words.mixed_lines += u32::from(new.is_mixed());
                completed |= Counter::of(player, self.n) == { new.counter };
                *line = new;
            }
        };
        set(words.row, Some(row));
        set(words.col, Some(col));
        set(falling, new_falling);
        set(rising, new_rising);
        Ok(completed)
    }

    /// The line after a mark on this place, unless its count shows that a cell was repeated.
    #[inline]
    fn marked(self, line: Line, place: usize, player: Player) -> Result<Line, MoveError> {
        if line.is_mixed() {
            return Ok(line);
        }
        if line.counter.marks() == self.n {
            return Err(MoveError::Occupied);
        }
        let counter = line.counter.with(player);
        if counter == Counter::MIXED {
            return Ok(Line::MIXED);
        }
        let sum = line.sum.wrapping_add(self.key.weight(place));
        if counter.marks() == self.n && sum != self.full_sum {
            return Err(MoveError::Repeated);
        }
        Ok(Line { counter, sum })
    }

    /// Marks moves for as long as they only add to a count, and returns how many did. It is a fast
    /// path that `bench/package.mjs` pays for. The others are refused, lie on a diagonal, or begin,
    /// mix or complete a line, and a whole board has only O(n) of them.
    #[inline(never)]
    pub fn mark_quiet<const CHECKED: bool>(
        self,
        moves: &[[u32; 3]],
        rows: &mut [Line],
        cols: &mut [Line],
        taken: &mut [u32],
        weights: &[u64],
    ) -> usize {
        let (n, players) = (rows.len(), u32::from(self.players));
        let (cols, weights, nearly_full) = (&mut cols[..n], &weights[..n], Counter::nearly_full(n));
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
            let (in_row, in_col) = (rows[row].counter, cols[col].counter);
            if !(in_row.stays_quiet(player, nearly_full) && in_col.stays_quiet(player, nearly_full))
            {
                return index;
            }
            if CHECKED {
                let (word, bit) = (&mut taken[row * ROW_WORDS + col / 32], 1 << (col % 32));
                if *word & bit != 0 {
                    return index;
                }
                *word |= bit;
            }
            let grow = |line: &mut Line, counter: Counter, place: usize| {
                if counter != Counter::MIXED {
                    line.counter = counter.grown();
                    line.sum = line.sum.wrapping_add(weights[place]);
                }
            };
            grow(&mut rows[row], in_row, col);
            grow(&mut cols[col], in_col, row);
        }
        moves.len()
    }
}
