//! A position of Ultimate as bitboards, for the prover and for the opponent's search.
//!
//! A *square* is a cell numbered board by board: nine times its small board, plus its place there.
//! A set of squares is 81 bits, and a set of boards is nine.
//!
//! ```text
//!  0  1  2 |  9 10 11 | 18 19 20
//!  3  4  5 | 12 13 14 | 21 22 23
//!  6  7  8 | 15 16 17 | 24 25 26
//! ---------+----------+---------
//! 27 28 29 | 36 ...
//! ```

use super::grid::{FULL, Grid};
use crate::rules::Position;
use crate::search::Bits;

pub(crate) const SQUARES: usize = 81;

/// The first square of each board.
const FIRSTS: u128 = 0o001_001_001_001_001_001_001_001_001;

/// The square of a cell's index, or the index of a square's cell: the two middle digits in base 3
/// change places.
pub(crate) const fn renumbered(number: usize) -> usize {
    number / 27 * 27 + number / 3 % 3 * 9 + number / 9 % 3 * 3 + number % 3
}

/// The squares that send the reply to one of `boards`.
#[inline]
pub(crate) fn sending_to(boards: u16) -> u128 {
    FIRSTS * u128::from(boards)
}

/// The squares in `boards`.
#[inline]
pub(crate) fn inside(boards: u16) -> u128 {
    // The product has a copy of three bits at every eighth place, so one falls on each ninth.
    let row = |row: u16| u128::from(((u32::from(row & 7) * 0x1_0101) & 0o001_001_001) * 0o777);
    row(boards) | row(boards >> 3) << 27 | row(boards >> 6) << 54
}

/// Arrays are by the player's index. The game is not won: a search stops a move short of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    /// A won board is filled with its winner's marks, since what it held no longer matters.
    pub(crate) marks: [u128; 2],
    pub(crate) won: [u16; 2],
    /// The boards in which one more mark would make a line.
    pub(crate) threatened: [u16; 2],
    /// The boards that are neither won nor full.
    pub(crate) open: u16,
    /// The board that the mover must use. The set is empty if any open one will do.
    named: u16,
    pub(crate) mover: usize,
}

impl Board {
    pub(crate) const EMPTY: Self = Self {
        marks: [0; 2],
        won: [0; 2],
        threatened: [0; 2],
        open: FULL,
        named: 0,
        mover: 0,
    };

    pub(crate) fn new(position: &Position) -> Self {
        let mut board = Self::EMPTY;
        // A board has lines of one player at most, so the order of its marks does not matter.
        for (cell, player) in position.board().marks() {
            let square = renumbered(cell);
            if board.open >> (square / 9) & 1 == 1 {
                board.mover = player.index();
                board = board.after(square);
            }
        }
        let named = position.memory().first().map(|&cell| renumbered(cell) / 9);
        Self {
            named: named.map_or(0, |small| 1 << small),
            mover: position.to_move().index(),
            ..board
        }
    }

    /// The marks of `player` in one small board.
    #[inline]
    pub(crate) fn small(&self, player: usize, small: usize) -> u16 {
        (self.marks[player] >> (9 * small)) as u16 & FULL
    }

    /// The empty squares of the open boards.
    #[inline]
    pub(crate) fn empty(&self) -> u128 {
        sending_to(FULL) & !(self.marks[0] | self.marks[1])
    }

    /// The legal moves. With none, the game is drawn.
    #[inline]
    pub(crate) fn moves(&self) -> u128 {
        self.empty() & inside(self.playable())
    }

    /// The boards that the mover may use.
    #[inline]
    pub(crate) fn playable(&self) -> u16 {
        if self.named == 0 {
            self.open
        } else {
            self.named
        }
    }

    /// The small board that the mover must use, unless the move is free.
    #[inline]
    pub(crate) fn named(&self) -> Option<usize> {
        (self.named != 0).then(|| self.named.trailing_zeros() as usize)
    }

    /// Whether the mover can win a small board at once.
    #[inline]
    pub(crate) fn can_capture(&self) -> bool {
        self.threatened[self.mover] & self.playable() != 0
    }

    /// The legal moves that win a small board among `boards`.
    #[inline]
    pub(crate) fn captures(&self, boards: u16) -> u128 {
        let boards = boards & self.playable() & self.threatened[self.mover];
        let completing = |small| Grid::of(self.small(self.mover, small)).completing;
        let squares = u128::from(boards)
            .members()
            .map(|small| u128::from(completing(small)) << (9 * small));
        squares.fold(0, |all, squares| all | squares) & self.empty()
    }

    /// The boards in which `player` could win the game with one mark.
    #[inline]
    pub(crate) fn deciding(&self, player: usize) -> u16 {
        Grid::of(self.won[player]).completing & self.threatened[player]
    }

    /// Whether the mover can win the game at once.
    #[inline]
    pub(crate) fn can_win(&self) -> bool {
        self.deciding(self.mover) & self.playable() != 0
    }

    /// The position after a legal move.
    #[inline]
    pub(crate) fn after(mut self, square: usize) -> Self {
        let (mover, waiter) = (self.mover & 1, !self.mover & 1);
        let (small, place) = (square / 9, 1 << (square % 9));
        let (mine, theirs) = (self.small(mover, small), self.small(waiter, small));
        let mut empty = FULL & !(mine | theirs | place);
        self.marks[mover] |= 1 << square;
        if Grid::of(mine).completing & place != 0 {
            let whole = u128::from(FULL) << (9 * small);
            self.marks[mover] |= whole;
            self.marks[waiter] &= !whole;
            self.won[mover] |= 1 << small;
            empty = 0;
        }
        let with =
            |boards: u16, squares: u16| boards & !(1 << small) | u16::from(squares != 0) << small;
        self.open = with(self.open, empty);
        for (player, marks) in [(mover, mine | place), (waiter, theirs)] {
            self.threatened[player] =
                with(self.threatened[player], Grid::of(marks).completing & empty);
        }
        self.named = self.open & place;
        self.mover = waiter;
        self
    }
}
