//! The marks along every row, column and diagonal, packed so that one read gives a stretch.

use crate::rules::Rules;

/// Cells off the board between two lines: as many as a shape can see.
const GAP: usize = 5;
/// Cells on each side in [`Lines::around`]: a neighbour's distance, and what that neighbour sees.
const REACH: usize = 2 * GAP;
/// The bit at which [`Lines::around`] has the cell itself.
pub(super) const MIDDLE: u32 = 2 * REACH as u32;

/// All lines end to end, two bits a cell, coded as [`ShapeTable`](super::shape::ShapeTable) reads
/// them. Each cell appears four times, once for each direction.
#[derive(Clone)]
pub(super) struct Lines {
    words: Vec<u64>,
    /// Each cell's column and row.
    places: Vec<[u8; 2]>,
    /// For each direction, a cell's slot is `origin + row * down + col * across`.
    layouts: [Layout; 4],
    /// The low bits of the cells, around the middle, whose shapes a mark there can change.
    neighbours: u64,
}

#[derive(Clone, Copy)]
struct Layout {
    origin: usize,
    down: isize,
    across: usize,
    /// The difference in cell number from one slot to the next.
    step: usize,
}

impl Lines {
    /// The lines of an empty board.
    pub(super) fn new(rules: Rules) -> Self {
        let (rows, cols) = (rules.rows(), rules.cols());
        let (wide, tall) = (cols + GAP, rows + GAP);
        let columns = REACH + rows * wide;
        let falling = columns + cols * tall;
        let rising = falling + (rows + cols) * tall;
        let end = rising + (rows + cols) * tall;
        let layout = |origin, down, across, step| Layout {
            origin,
            down,
            across,
            step,
        };
        let mut lines = Self {
            words: vec![0; end / 32 + 2],
            places: rules
                .cells()
                .map(|cell| [cell.col as u8, cell.row as u8])
                .collect(),
            layouts: [
                layout(REACH, wide.cast_signed(), 1, 1),
                layout(columns, 1, tall, cols),
                layout(
                    falling + (rows - 1) * tall,
                    1 - tall.cast_signed(),
                    tall,
                    cols + 1,
                ),
                layout(rising, 1 + tall.cast_signed(), tall, cols - 1),
            ],
            neighbours: if rules.flanks_matter() {
                0x5545_5400
            } else {
                0x1545_5000
            },
        };
        for cell in 0..rows * cols {
            lines.flip(cell, 0b11);
        }
        lines
    }

    /// A cell's row times 256, plus its column. The difference of two tells how they lie.
    #[inline]
    pub(super) fn place_of(&self, cell: usize) -> usize {
        u16::from_le_bytes(self.places[cell]).into()
    }

    /// Whether `cell` is on the board and has no mark.
    pub(super) fn is_empty(&self, cell: usize) -> bool {
        cell < self.places.len() && self.around(cell, 0) >> MIDDLE & 0b11 == 0b11
    }

    /// Adds or removes a mark of `side`, which closes the cell to the other side.
    #[inline]
    pub(super) fn toggle(&mut self, cell: usize, side: usize) {
        self.flip(cell, 0b10 >> side);
    }

    /// A line from [`around`](Self::around) after the same at `bit`.
    #[inline]
    pub(super) fn toggled(around: u64, bit: u32, side: usize) -> u64 {
        around ^ (0b10 >> side) << bit
    }

    /// The line through `cell`, with the cell itself at bit [`MIDDLE`].
    #[inline]
    pub(super) fn around(&self, cell: usize, direction: usize) -> u64 {
        let first = self.slot(cell, direction) - REACH;
        let (word, shift) = (first / 32, 2 * (first % 32));
        self.words[word] >> shift | self.words[word + 1] << 1 << (63 - shift)
    }

    /// How many marks `side` has within five steps along a line.
    pub(super) fn marks_near(&self, cell: usize, direction: usize, side: usize) -> u32 {
        let around = self.around(cell, direction);
        (around >> side & !(around >> (side ^ 1)) & self.neighbours).count_ones()
    }

    /// The cells whose shapes along a line depend on `cell`, each with its bit in `around`, which
    /// is that line.
    #[inline]
    pub(super) fn neighbours(
        &self,
        cell: usize,
        direction: usize,
        around: u64,
    ) -> impl Iterator<Item = (usize, u32)> + use<> {
        self.neighbours_among(cell, direction, around | around >> 1)
    }

    /// Those of the [`neighbours`](Self::neighbours) that are empty.
    #[inline]
    pub(super) fn empty_neighbours(
        &self,
        cell: usize,
        direction: usize,
        around: u64,
    ) -> impl Iterator<Item = (usize, u32)> {
        self.neighbours_among(cell, direction, around & around >> 1)
    }

    #[inline]
    fn neighbours_among(
        &self,
        cell: usize,
        direction: usize,
        low_bits: u64,
    ) -> impl Iterator<Item = (usize, u32)> + use<> {
        let step = self.layouts[direction].step;
        let first = cell.wrapping_sub(REACH * step);
        let mut bits = low_bits & self.neighbours;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some((first.wrapping_add(bit as usize / 2 * step), bit))
        })
    }

    /// The direction and bit at which `other` stands in a line around `cell`, if it is at most
    /// `reach` steps away. That is no more than five.
    pub(super) fn locate(&self, cell: usize, other: usize, reach: usize) -> Option<(usize, u32)> {
        (0..4).find_map(|direction| {
            let (here, there) = (self.slot(cell, direction), self.slot(other, direction));
            (here.abs_diff(there) <= reach).then(|| (direction, 2 * (there + REACH - here) as u32))
        })
    }

    #[inline]
    fn slot(&self, cell: usize, direction: usize) -> usize {
        let [col, row] = self.places[cell];
        let Layout {
            origin,
            down,
            across,
            ..
        } = self.layouts[direction];
        (origin + usize::from(col) * across).wrapping_add_signed(isize::from(row) * down)
    }

    #[inline]
    fn flip(&mut self, cell: usize, bits: u64) {
        for direction in 0..4 {
            let slot = self.slot(cell, direction);
            self.words[slot / 32] ^= bits << (2 * (slot % 32));
        }
    }
}
