//! A two-player board on which a move, its undoing and the test for a win take constant time.

use crate::rules::{Cell, Player, Position, Rules};

const FREE: u8 = b'-';

/// A cell's place in a *strip*: a whole row, column or diagonal.
#[derive(Clone, Copy, Debug)]
struct Crossing {
    strip: u16,
    bit: u8,
}

/// Cells are numbered in reading order. Moves are tried by *slot*: a column under gravity,
/// and otherwise a cell.
#[derive(Clone, Debug)]
pub(super) struct Board {
    rules: Rules,
    /// `X`, `O` or `-` for each cell.
    text: Vec<u8>,
    /// The four strips through each cell.
    crossings: Vec<[Crossing; 4]>,
    /// The marks of X and of O in each strip. No strip is longer than 100 cells.
    strips: Vec<[u128; 2]>,
    /// The number of marks in each column.
    heights: Vec<usize>,
    marks: usize,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let rules = position.rules();
        let (rows, cols) = (rules.rows(), rules.cols());
        let span = rows + cols;
        let crossings = |Cell { row, col }| {
            let rising = (span + row + col, col);
            let falling = (2 * span + row + cols - col, col);
            [(row, col), (rows + col, row), rising, falling].map(|(strip, bit)| Crossing {
                strip: strip as u16,
                bit: bit as u8,
            })
        };
        let mut board = Self {
            rules,
            text: vec![FREE; rules.area()],
            crossings: rules.cells().map(crossings).collect(),
            strips: vec![[0; 2]; 3 * span],
            heights: vec![0; cols],
            marks: 0,
        };
        for (index, cell) in rules.cells().enumerate() {
            if let Some(player) = position.at(cell) {
                board.put(index, player);
            }
        }
        board
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub fn is_free(&self, cell: usize) -> bool {
        self.text[cell] == FREE
    }

    pub fn free_cells(&self) -> usize {
        self.text.len() - self.marks
    }

    pub fn to_move(&self) -> Player {
        Player::from_index(self.marks % 2)
    }

    pub fn slot_of(&self, cell: usize) -> usize {
        if self.rules.gravity() {
            self.column_of(cell)
        } else {
            cell
        }
    }

    /// The cells that can be marked, from the slot `first` on.
    #[inline]
    pub fn moves_from(&self, first: usize) -> impl Iterator<Item = usize> {
        let (rules, gravity) = (self.rules, self.rules.gravity());
        let slots = if gravity { rules.cols() } else { rules.area() };
        (first..slots).filter_map(move |slot| {
            if gravity {
                let row = rules.rows().checked_sub(self.heights[slot] + 1)?;
                Some(rules.index(Cell::new(row, slot)))
            } else {
                self.is_free(slot).then_some(slot)
            }
        })
    }

    /// Whether the player to move wins by marking this free cell.
    #[inline]
    pub fn wins_at(&self, cell: usize) -> bool {
        let side = self.to_move().index();
        self.crossings[cell]
            .iter()
            .fold(false, |won, &Crossing { strip, bit }| {
                let marks = self.strips[usize::from(strip)][side];
                let after = (marks >> 1 >> bit).trailing_ones();
                let before = (marks << 1 << (127 - bit)).leading_ones();
                won | self.rules.wins((before + 1 + after) as usize)
            })
    }

    /// Marks a free cell.
    #[inline]
    pub fn put(&mut self, cell: usize, player: Player) {
        self.text[cell] = player.letter() as u8;
        self.toggle(cell, player);
        let col = self.column_of(cell);
        self.heights[col] += 1;
        self.marks += 1;
    }

    /// Frees a marked cell.
    #[inline]
    pub fn remove(&mut self, cell: usize) {
        let player = if self.text[cell] == b'X' {
            Player::X
        } else {
            Player::O
        };
        self.text[cell] = FREE;
        self.toggle(cell, player);
        let col = self.column_of(cell);
        self.heights[col] -= 1;
        self.marks -= 1;
    }

    fn column_of(&self, cell: usize) -> usize {
        let [in_row, ..] = self.crossings[cell];
        in_row.bit.into()
    }

    fn toggle(&mut self, cell: usize, player: Player) {
        for Crossing { strip, bit } in self.crossings[cell] {
            self.strips[usize::from(strip)][player.index()] ^= 1 << bit;
        }
    }
}
