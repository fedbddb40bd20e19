//! The names of cells and moves: `a1` is the bottom left.

use std::iter;

use super::{Cell, Rules};

impl Rules {
    /// The letters of a column: `a` to `z`, then `aa`.
    ///
    /// ```
    /// assert_eq!(inarow::Rules::GOMOKU.column_name(8), "i");
    /// ```
    pub fn column_name(self, col: usize) -> String {
        let places: Vec<_> = iter::successors(Some(col), |col| (col / 26).checked_sub(1)).collect();
        places
            .iter()
            .rev()
            .map(|place| char::from(b'a' + (place % 26) as u8))
            .collect()
    }

    /// The coordinate of a cell on the board, such as `h8`.
    pub fn cell_name(self, cell: Cell) -> String {
        format!(
            "{}{}",
            self.column_name(cell.col),
            self.rows().saturating_sub(cell.row)
        )
    }

    /// A move as move lists write it: its column's digit with gravity on at most nine columns,
    /// and otherwise its coordinate.
    ///
    /// ```
    /// use inarow::{Cell, Rules};
    ///
    /// assert_eq!(Rules::CONNECT_FOUR.move_name(Cell::new(5, 3)), "4");
    /// assert_eq!(Rules::GOMOKU.move_name(Cell::new(7, 7)), "h8");
    /// ```
    pub fn move_name(self, cell: Cell) -> String {
        if self.has_column_digits() {
            cell.col.saturating_add(1).to_string()
        } else {
            self.cell_name(cell)
        }
    }

    /// Whether a digit names a column.
    pub(crate) const fn has_column_digits(self) -> bool {
        self.gravity() && self.cols() <= 9
    }

    /// Whether a digit names a cell, counted from 1 in reading order.
    pub(crate) const fn has_cell_digits(self) -> bool {
        !self.gravity() && self.area() <= 9
    }

    /// The cell with these column letters and this row number, if it is on the board.
    pub(crate) fn named_cell(self, letters: &str, number: usize) -> Option<Cell> {
        let col = letters.bytes().try_fold(0_usize, |col, letter| {
            col.checked_mul(26)?
                .checked_add(usize::from(letter.to_ascii_lowercase() - b'a') + 1)
        })?;
        let cell = Cell::new(self.rows().checked_sub(number)?, col.checked_sub(1)?);
        self.contains(cell).then_some(cell)
    }
}
