//! The geometry of straight lines on a board.

use std::iter;

use super::{Cell, Rules};

/// One step along a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction {
    pub down: isize,
    pub right: isize,
}

impl Direction {
    /// Across, down and the two diagonals. Each goes forward in reading order.
    pub const ALL: [Self; 4] = [
        Self { down: 0, right: 1 },
        Self { down: 1, right: 0 },
        Self { down: 1, right: 1 },
        Self { down: 1, right: -1 },
    ];

    pub const fn reversed(self) -> Self {
        Self {
            down: -self.down,
            right: -self.right,
        }
    }

    /// The cell `steps` away, which may be off the board.
    pub const fn step(self, from: Cell, steps: isize) -> Cell {
        Cell::new(
            from.row.wrapping_add_signed(self.down * steps),
            from.col.wrapping_add_signed(self.right * steps),
        )
    }

    /// The cells beyond `from`, up to the edge of the board.
    pub fn ray(self, from: Cell, rules: Rules) -> impl Iterator<Item = Cell> {
        iter::successors(Some(self.step(from, 1)), move |&cell| {
            Some(self.step(cell, 1))
        })
        .take_while(move |&cell| rules.contains(cell))
    }

    /// How many lines of `k` cells the board has in this direction.
    pub const fn line_count(self, rules: Rules) -> usize {
        let reach = rules.k() - 1;
        rules
            .rows()
            .saturating_sub(reach * self.down.unsigned_abs())
            * rules
                .cols()
                .saturating_sub(reach * self.right.unsigned_abs())
    }
}

/// Consecutive cells in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub first: Cell,
    pub direction: Direction,
    pub len: usize,
}

impl Run {
    /// The run through `cell` that takes in `before` cells behind it and `after` cells ahead.
    pub const fn around(cell: Cell, direction: Direction, before: usize, after: usize) -> Self {
        Self {
            first: direction.step(cell, -(before as isize)),
            direction,
            len: before + 1 + after,
        }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.len as isize).map(move |steps| self.direction.step(self.first, steps))
    }
}
