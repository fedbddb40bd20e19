//! Each player's chance of winning each small board.
//!
//! A small board is taken as a game of its own, in which a coin says who moves next. Half of the
//! moves there are the best, and half are random.

use std::sync::LazyLock;

use crate::search::Bits;
use crate::solver::ultimate::board::Board;
use crate::solver::ultimate::grid::{FULL, Grid};

/// A certainty.
pub(super) const ONE: i32 = 255;

static TABLE: LazyLock<Table> = LazyLock::new(Table::new);

/// For each small board, the chances of X and of O.
#[derive(Clone, Copy)]
pub(super) struct Chances([[u8; 2]; 9]);

impl Chances {
    pub(super) fn new(board: &Board) -> Self {
        (0..9).fold(Self([[0; 2]; 9]), |chances, small| {
            chances.updated(board, small)
        })
    }

    /// The chances on `board`, where only `small` has changed.
    #[inline]
    pub(super) fn updated(mut self, board: &Board, small: usize) -> Self {
        self.0[small] = TABLE.get(board.small(0, small), board.small(1, small));
        self
    }

    #[inline]
    pub(super) fn of(&self, player: usize) -> [i32; 9] {
        self.0.map(|chances| chances[player].into())
    }
}

struct Table {
    /// A set of places, read as a number in base 3.
    ternary: [u16; 512],
    chances: Vec<[u8; 2]>,
}

impl Table {
    fn new() -> Self {
        let ternary = |places| {
            (places as u128)
                .members()
                .map(|place| 3_u16.pow(place as u32))
                .sum()
        };
        let mut table = Self {
            ternary: std::array::from_fn(ternary),
            chances: vec![[0; 2]; 3_usize.pow(9)],
        };
        // In this order, a board comes after every board that it can become.
        for marked in (0..=FULL).rev() {
            let subsets = std::iter::successors(Some(marked), |x| Some(x.checked_sub(1)? & marked));
            for x in subsets {
                let (index, o) = (table.index(x, marked ^ x), marked ^ x);
                table.chances[index] = if marked == FULL {
                    [x, o].map(|marks| if marks == FULL { ONE as u8 } else { 0 })
                } else {
                    let (first, second) = (table.moving(x, o), table.moving(o, x));
                    [0, 1].map(|player| ((first[player] + second[1 - player] + 2) / 4) as u8)
                };
            }
        }
        table
    }

    /// The chances of the player who moves next, and of the other: those after the best move, plus
    /// their mean over all moves.
    fn moving(&self, mine: u16, theirs: u16) -> [i32; 2] {
        let (empty, mut sum, mut best) = (FULL ^ mine ^ theirs, [0; 2], [0, ONE]);
        for place in u128::from(empty).members() {
            let after = if Grid::of(mine).completing >> place & 1 == 1 {
                [ONE, 0]
            } else {
                self.get(mine | 1 << place, theirs).map(i32::from)
            };
            sum = [sum[0] + after[0], sum[1] + after[1]];
            best = std::cmp::max_by_key(best, after, |[own, other]| own - other);
        }
        [0, 1].map(|side| best[side] + sum[side] / empty.count_ones() as i32)
    }

    #[inline]
    fn index(&self, x: u16, o: u16) -> usize {
        usize::from(self.ternary[usize::from(x)] + 2 * self.ternary[usize::from(o)])
    }

    #[inline]
    fn get(&self, x: u16, o: u16) -> [u8; 2] {
        self.chances[self.index(x, o)]
    }
}
