/// A place on a board, counted from 0 at the top left. Cells sort in reading order.
///
/// ```
/// use inarow::{Cell, Rules};
///
/// assert_eq!(Rules::TIC_TAC_TOE.cell_name(Cell::new(0, 2)), "c3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The row, from 0 at the top.
    pub row: usize,
    /// The column, from 0 at the left.
    pub col: usize,
}

impl Cell {
    /// The cell in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}
