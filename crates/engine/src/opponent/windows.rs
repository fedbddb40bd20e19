//! A board for any rules that knows what each cell is worth to each player.
//!
//! A *window* is `k` cells in a line. It belongs to a player while it holds that player's marks
//! and no others, and is worth more the fewer it lacks.

use std::ops::Range;

use super::table::mark_key;
use crate::rules::{Cell, Position, Rules};

/// Players are numbered from 1. This number stands for an empty cell, and owns the empty windows.
pub(super) const NOBODY: usize = 0;
const MAX_OWNERS: usize = 9;

/// A sum over windows: `lacking one mark:16 | lacking two marks:16 | weight:32`. The largest
/// board has fewer than 40,000 windows, so no field overflows into the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Worth(u64);

impl Worth {
    /// A window's weight quadruples with each of its last few marks. The small term for every mark
    /// gives direction when `k` is so large that no window is nearly full.
    fn of_window(marks: usize, k: usize) -> Self {
        let lacking = k - marks;
        let weight = (16_384_u64 >> (2 * lacking).min(15)) + 4 * marks as u64 + 1;
        Self(u64::from(lacking == 1) << 48 | u64::from(lacking == 2) << 32 | weight)
    }

    /// Whether one more mark completes a window.
    pub(super) fn wins(self) -> bool {
        self.0 >> 48 != 0
    }

    /// Whether one more mark leaves a window a single mark short.
    pub(super) fn threatens(self) -> bool {
        (self.0 >> 32) as u16 != 0
    }

    pub(super) fn weight(self) -> i32 {
        self.0 as i32
    }
}

/// A whole row, column or diagonal.
#[derive(Clone, Copy)]
struct Line {
    first: usize,
    step: usize,
    len: usize,
}

impl Line {
    fn cell(self, index: usize) -> usize {
        self.first + index * self.step
    }
}

/// Cells are numbered row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Windows {
    rules: Rules,
    marks: Vec<u8>,
    /// For each cell and then each owner, the windows through that cell.
    worths: Vec<Worth>,
    totals: [Worth; MAX_OWNERS],
    /// Each column's number of empty cells.
    gaps: Vec<usize>,
    mover: usize,
    key: u64,
}

impl Windows {
    /// Takes time in proportion to the cells, whatever `k` is.
    pub(super) fn new(position: &Position) -> Self {
        let rules = position.rules();
        let (rows, cols) = (rules.rows(), rules.cols());
        let mut board = Self {
            rules,
            marks: vec![0; rows * cols],
            worths: vec![Worth::default(); rows * cols * (rules.players() + 1)],
            totals: [Worth::default(); MAX_OWNERS],
            gaps: vec![rows; cols],
            mover: usize::from(position.to_move().number()),
            key: 0,
        };
        for cell in rules.cells() {
            if let Some(player) = position.at(cell) {
                let number = board.number(cell);
                board.marks[number] = player.number();
                board.gaps[cell.col] -= 1;
                board.key ^= mark_key(number, usize::from(player.number()));
            }
        }
        let on_edge = |cell: &Cell| cell.row == 0 || cell.col == 0 || cell.col == cols - 1;
        for cell in rules.cells().filter(on_edge) {
            for (line, index) in board.lines_through(cell) {
                if index == 0 {
                    board.sweep(line, 0..line.len, 1);
                }
            }
        }
        board
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn players(&self) -> usize {
        self.rules.players()
    }

    pub(super) fn mover(&self) -> usize {
        self.mover
    }

    /// Who moves after `player`.
    pub(super) fn after(&self, player: usize) -> usize {
        if player == self.players() {
            1
        } else {
            player + 1
        }
    }

    pub(super) fn key(&self) -> u64 {
        self.key
    }

    pub(super) fn number(&self, cell: Cell) -> usize {
        cell.row * self.rules.cols() + cell.col
    }

    pub(super) fn cell(&self, number: usize) -> Cell {
        Cell::new(number / self.rules.cols(), number % self.rules.cols())
    }

    pub(super) fn is_empty(&self, cell: usize) -> bool {
        usize::from(self.marks[cell]) == NOBODY
    }

    /// The windows of `owner` that pass through `cell`.
    pub(super) fn worth(&self, cell: usize, owner: usize) -> Worth {
        self.worths[cell * (self.players() + 1) + owner]
    }

    /// All the windows of `owner`.
    pub(super) fn total(&self, owner: usize) -> Worth {
        self.totals[owner]
    }

    /// Where a mark dropped in `col` comes to rest, under gravity.
    pub(super) fn landing(&self, col: usize) -> Option<usize> {
        Some(self.gaps[col].checked_sub(1)? * self.rules.cols() + col)
    }

    /// The cell that a mark on `cell` makes playable, under gravity.
    pub(super) fn opens(&self, cell: usize) -> Option<usize> {
        cell.checked_sub(self.rules.cols())
            .filter(|_| self.rules.gravity())
    }

    pub(super) fn legal_moves(&self) -> Vec<usize> {
        if self.rules.gravity() {
            (0..self.rules.cols())
                .filter_map(|col| self.landing(col))
                .collect()
        } else {
            (0..self.marks.len())
                .filter(|&cell| self.is_empty(cell))
                .collect()
        }
    }

    /// How much a mark of the mover's on `cell` would build and block, without a search.
    pub(super) fn urgency(&self, cell: usize) -> i32 {
        let next = self.after(self.mover);
        if self
            .opens(cell)
            .is_some_and(|above| self.worth(above, next).wins())
        {
            return 0;
        }
        // In quarters: building comes a little before blocking the next player, and well before
        // blocking later ones, whom others can stop.
        let share = |owner| match owner {
            NOBODY => 2,
            _ if owner == self.mover => 5,
            _ if owner == next => 4,
            _ => 3,
        };
        let shares =
            (0..=self.players()).map(|owner| share(owner) * self.worth(cell, owner).weight());
        1 + shares.sum::<i32>() / 4
    }

    /// Plays an empty cell that does not win.
    pub(super) fn place(&mut self, cell: usize) {
        self.gaps[cell % self.rules.cols()] -= 1;
        self.toggle(cell, self.mover);
        self.mover = self.after(self.mover);
    }

    /// Takes back the last move.
    pub(super) fn take_back(&mut self, cell: usize) {
        self.gaps[cell % self.rules.cols()] += 1;
        self.mover = usize::from(self.marks[cell]);
        self.toggle(cell, self.mover);
    }

    fn toggle(&mut self, cell: usize, player: usize) {
        let lines = self.lines_through(self.cell(cell));
        // Under the exact rule a mark also bears on the windows that end next to it.
        let flank = usize::from(self.rules.exact());
        let reach = self.rules.k() - 1 + flank;
        let starts = |index: usize| index.saturating_sub(reach)..index + 1 + flank;
        for (line, index) in lines {
            self.sweep(line, starts(index), -1);
        }
        self.marks[cell] ^= player as u8;
        self.key ^= mark_key(cell, player);
        for (line, index) in lines {
            self.sweep(line, starts(index), 1);
        }
    }

    /// The four lines through a cell, each with the cell's index in it.
    fn lines_through(&self, cell: Cell) -> [(Line, usize); 4] {
        let cols = self.rules.cols();
        let (up, down) = (cell.row, self.rules.rows() - 1 - cell.row);
        let (left, right) = (cell.col, cols - 1 - cell.col);
        [
            (1, left, right),
            (cols, up, down),
            (cols + 1, up.min(left), down.min(right)),
            (cols - 1, up.min(right), down.min(left)),
        ]
        .map(|(step, behind, ahead)| {
            let first = self.number(cell) - behind * step;
            (
                Line {
                    first,
                    step,
                    len: behind + 1 + ahead,
                },
                behind,
            )
        })
    }

    /// Adds (`sign` 1) or removes (`sign` -1) the windows of `line` that begin at `starts`.
    /// Running sums make this one pass, in place of one for each window.
    fn sweep(&mut self, line: Line, starts: Range<usize>, sign: i64) {
        let k = self.rules.k();
        let starts = starts.start..starts.end.min((line.len + 1).saturating_sub(k));
        if starts.is_empty() {
            return;
        }
        let owners = self.players() + 1;
        // One byte for each player counts that player's marks in the window.
        let count = |mark: u8| {
            if mark == 0 {
                0
            } else {
                1_u64 << (8 * (mark - 1))
            }
        };
        let head = starts.start..starts.start + k - 1;
        let mut counts: u64 = head.map(|index| count(self.marks[line.cell(index)])).sum();
        let mut covering = [0_u64; MAX_OWNERS];
        // The counts of the window that ends at the current cell trail `k - 1` steps behind.
        let mut trailing = counts;
        for index in starts.start..starts.end + k - 1 {
            let cell = line.cell(index);
            if index < starts.end {
                counts += count(self.marks[line.cell(index + k - 1)]);
                let (owner, worth) = self.claim(line, index, counts);
                let change = worth.0.wrapping_mul(sign as u64);
                covering[owner] = covering[owner].wrapping_add(change);
                self.totals[owner].0 = self.totals[owner].0.wrapping_add(change);
                counts -= count(self.marks[cell]);
            }
            for (worth, change) in self.worths[cell * owners..][..owners]
                .iter_mut()
                .zip(&covering)
            {
                worth.0 = worth.0.wrapping_add(*change);
            }
            if index + 1 >= starts.start + k {
                trailing += count(self.marks[cell]);
                let (owner, worth) = self.claim(line, index + 1 - k, trailing);
                covering[owner] = covering[owner].wrapping_sub(worth.0.wrapping_mul(sign as u64));
                trailing -= count(self.marks[line.cell(index + 1 - k)]);
            }
        }
    }

    /// The owner and worth of the window at `start`, whose marks are counted in `counts`.
    #[inline]
    fn claim(&self, line: Line, start: usize, counts: u64) -> (usize, Worth) {
        let k = self.rules.k();
        if counts == 0 {
            return (NOBODY, Worth::of_window(0, k));
        }
        let byte = counts.trailing_zeros() / 8;
        let (owner, marks) = (byte as usize + 1, counts >> (8 * byte));
        let is_owners =
            |index| index < line.len && usize::from(self.marks[line.cell(index)]) == owner;
        let too_long =
            self.rules.exact() && (is_owners(start.wrapping_sub(1)) || is_owners(start + k));
        if marks > 0xff || too_long {
            (NOBODY, Worth::default())
        } else {
            (owner, Worth::of_window(marks as usize, k))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Random;

    /// Looks at each window through `cell` in turn.
    fn worth_by_scan(position: &Position, cell: Cell, owner: usize) -> Worth {
        let rules = position.rules();
        let k = rules.k() as isize;
        let mut sum = 0;
        for (down, across) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let at = |steps: isize| {
                let row = cell.row.wrapping_add_signed(steps * down);
                let cell = Cell::new(row, cell.col.wrapping_add_signed(steps * across));
                rules.contains(cell).then(|| {
                    position
                        .at(cell)
                        .map_or(NOBODY, |player| player.number().into())
                })
            };
            for start in 1 - k..=0 {
                let window = start..start + k;
                let marks = window
                    .clone()
                    .filter(|&steps| at(steps) != Some(NOBODY))
                    .count();
                let fits = window
                    .clone()
                    .all(|steps| [Some(NOBODY), Some(owner)].contains(&at(steps)));
                let flanked =
                    rules.exact() && [at(start - 1), at(start + k)].contains(&Some(owner));
                if fits && (owner == NOBODY || (marks > 0 && !flanked)) {
                    sum += Worth::of_window(marks, rules.k()).0;
                }
            }
        }
        Worth(sum)
    }

    #[test]
    fn worths_agree_with_a_plain_scan() {
        let mut random = Random::new(3);
        for _ in 0..200 {
            let (rows, cols) = (1 + random.below(7), 1 + random.below(7));
            let rules = Rules::new(rows, cols, 1 + random.below(rows.max(cols))).unwrap();
            let rules = rules.with_players(2 + random.below(7)).unwrap();
            let rules = rules
                .with_gravity(random.below(2) == 1)
                .with_exact(random.below(2) == 1);
            let mut position = Position::new(rules);
            let mut board = Windows::new(&position);
            while let Some(cell) = random.pick(&position.legal_moves()) {
                let (before, number) = (board.clone(), board.number(cell));
                board.place(number);
                board.take_back(number);
                assert_eq!(board, before);
                board.place(number);
                position.place(cell);
                assert_eq!(board, Windows::new(&position));
                for cell in rules.cells() {
                    for owner in NOBODY..=rules.players() {
                        assert_eq!(
                            board.worth(board.number(cell), owner),
                            worth_by_scan(&position, cell, owner)
                        );
                    }
                }
            }
        }
    }
}
