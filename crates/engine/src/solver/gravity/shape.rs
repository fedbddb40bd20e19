//! Where each cell's bit lies, and how lines are found with shifts.
//!
//! A column takes one bit more than it has rows. Connect Four:
//!
//! ```text
//!   6 13 20 27 34 41 48   guard bits
//!   5 12 19 26 33 40 47   upper
//!   4 11 18 25 32 39 46   lower
//!   3 10 17 24 31 38 45   upper
//!   2  9 16 23 30 37 44   lower
//!   1  8 15 22 29 36 43   upper
//!   0  7 14 21 28 35 42   lower
//! ```
//!
//! No mark lies on a guard bit, so neither a line nor a carry crosses into the next column.
//! Rows pair off from the top into an *upper* and a *lower* one, which the parity arguments use.

use super::book;
use super::node::{Node, Score};
use crate::rules::{Cell, Rules};
use crate::search::Bits;

/// A board's size and `k`. The search is compiled once for each implementation.
pub(super) trait Shape: Copy + Send + 'static {
    type Bits: Bits;

    /// Whether it pays to check that a player still has an open line. That halves the search where
    /// lines are long for the board, but in Connect Four it costs more than it saves.
    const LINES_RUN_OUT: bool = true;

    fn rows(&self) -> u32;
    fn cols(&self) -> u32;
    fn k(&self) -> u32;
    /// The bottom row.
    fn bottom(&self) -> Self::Bits;
    /// The top row, and every second row below it.
    fn upper(&self) -> Self::Bits;

    /// The exact score, if an opening book has it.
    fn book_score(&self, _node: &Node<Self::Bits>) -> Option<Score> {
        None
    }

    /// The distance in bits between neighbours in a row.
    fn stride(&self) -> u32 {
        self.rows() + 1
    }

    fn bit(&self, cell: Cell) -> Self::Bits {
        Self::Bits::ONE << (cell.col as u32 * self.stride() + self.rows() - 1 - cell.row as u32)
    }

    fn guards(&self) -> Self::Bits {
        self.bottom() << self.rows()
    }

    /// Every cell.
    fn board(&self) -> Self::Bits {
        self.guards() - self.bottom()
    }

    /// The cells of one column.
    fn column(&self, col: u32) -> Self::Bits {
        ((Self::Bits::ONE << self.rows()) - Self::Bits::ONE) << (col * self.stride())
    }

    /// The cells that lie anywhere above one of `cells`.
    fn above(&self, cells: Self::Bits) -> Self::Bits {
        // Subtracting one flips a column's bits up to and including the lowest that is set.
        let stopped = cells | self.guards();
        !(stopped ^ (stopped - self.bottom())) & self.board()
    }

    /// `bits` with the order of the columns reversed, guard bits included.
    fn mirror(&self, bits: Self::Bits) -> Self::Bits {
        let column = self.column(0) << 1 | Self::Bits::ONE;
        (0..self.cols()).fold(Self::Bits::NONE, |mirrored, col| {
            let to = self.cols() - 1 - col;
            mirrored | (bits >> (col * self.stride()) & column) << (to * self.stride())
        })
    }

    /// The union of `find(step)` over the directions in which a line fits on the board.
    /// A step is the distance in bits between a line's neighbouring cells.
    #[inline]
    fn in_any_direction(&self, find: impl Fn(u32) -> Self::Bits) -> Self::Bits {
        let (tall, wide) = (self.k() <= self.rows(), self.k() <= self.cols());
        let mut found = Self::Bits::NONE;
        if tall {
            found |= find(1);
        }
        if wide {
            found |= find(self.stride());
        }
        if tall && wide {
            found |= find(self.stride() - 1) | find(self.stride() + 1);
        }
        found
    }

    /// The first cell of each line in one direction that lies wholly within `cells`.
    #[inline]
    fn line_starts(&self, cells: Self::Bits, step: u32) -> Self::Bits {
        let (mut starts, mut length) = (cells, 1);
        while length < self.k() {
            let more = length.min(self.k() - length);
            starts = starts & starts >> (more * step);
            length += more;
        }
        starts
    }

    /// Whether a line lies wholly within `cells`.
    #[inline]
    fn has_line(&self, cells: Self::Bits) -> bool {
        self.in_any_direction(|step| self.line_starts(cells, step))
            .any()
    }

    /// The cells among `free` where one more mark would give `marks` a line.
    #[inline]
    fn threats(&self, marks: Self::Bits, free: Self::Bits) -> Self::Bits {
        free & self.in_any_direction(|step| {
            // A threat has `i` marks behind it and `k - 1 - i` ahead, for some `i`.
            // Horner's rule shares the terms of that union.
            let (mut behind, mut threats) = (!Self::Bits::NONE, !Self::Bits::NONE);
            for i in 1..self.k() {
                behind &= marks << (i * step);
                threats = behind | threats & marks >> ((self.k() - i) * step);
            }
            // Under gravity a free cell has no marks above it.
            if step == 1 { behind } else { threats }
        })
    }
}

/// The standard game, whose shifts and masks are constants.
#[derive(Clone, Copy)]
pub(super) struct ConnectFour {
    pub(super) has_book: bool,
}

impl Shape for ConnectFour {
    type Bits = u64;

    const LINES_RUN_OUT: bool = false;

    fn rows(&self) -> u32 {
        6
    }

    fn cols(&self) -> u32 {
        7
    }

    fn k(&self) -> u32 {
        4
    }

    fn bottom(&self) -> u64 {
        1 | 1 << 7 | 1 << 14 | 1 << 21 | 1 << 28 | 1 << 35 | 1 << 42
    }

    fn upper(&self) -> u64 {
        self.bottom() * 0b10_1010
    }

    #[cold]
    fn book_score(&self, node: &Node<u64>) -> Option<Score> {
        self.has_book.then(|| book::score(node))?
    }
}

/// Any board that fits `B`.
#[derive(Clone, Copy)]
pub(super) struct AnyShape<B> {
    rows: u32,
    cols: u32,
    k: u32,
    bottom: B,
    upper: B,
}

impl<B: Bits> AnyShape<B> {
    /// The board and its guard bits must fit.
    pub(super) fn new(rules: Rules) -> Self {
        let (rows, cols, k) = (rules.rows() as u32, rules.cols() as u32, rules.k() as u32);
        let bottom = (0..cols).fold(B::NONE, |bits, col| bits | B::ONE << (col * (rows + 1)));
        let upper = (0..rows)
            .rev()
            .step_by(2)
            .fold(B::NONE, |bits, row| bits | bottom << row);
        Self {
            rows,
            cols,
            k,
            bottom,
            upper,
        }
    }
}

impl<B: Bits> Shape for AnyShape<B> {
    type Bits = B;

    fn rows(&self) -> u32 {
        self.rows
    }

    fn cols(&self) -> u32 {
        self.cols
    }

    fn k(&self) -> u32 {
        self.k
    }

    fn bottom(&self) -> B {
        self.bottom
    }

    fn upper(&self) -> B {
        self.upper
    }
}
