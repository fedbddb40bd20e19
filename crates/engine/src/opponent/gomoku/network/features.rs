//! What the network sees from one cell.
//!
//! Along each of four lines it sees three *features*: the ray of four cells before the cell, the
//! ray after it, and the line's shapes. One more counts each side's marks a knight's move away,
//! which no line shows. Each comes in three kinds, for a cell of X, a cell of O and an empty one.

#![expect(clippy::inline_always, reason = "see the module `simd`")]

use super::super::lines::{Lines, MIDDLE};
use super::super::shape::ShapeTable;
use crate::rules::Rules;

/// A feature is a number below this: the cell's content, a part, and a byte.
pub(in super::super) const FEATURES: usize = 3 * PARTS * 256;

const BEFORE: usize = 0;
const AFTER: usize = 1;
const SHAPES: usize = 2;
const KNIGHTS: usize = 3;
const PARTS: usize = 4;

/// The content of a cell, after those of the two sides.
const EMPTY: usize = 2;

pub(in super::super) const EMBEDDINGS: usize = 3 * PER_CONTENT;

// Where the embeddings of one content begin. The rays come first.
const SHAPE_PAIRS: usize = 256;
const SINGLE_SHAPES: usize = SHAPE_PAIRS + 256;
const KNIGHT_COUNTS: usize = SINGLE_SHAPES + 2 * 16;
const PER_CONTENT: usize = KNIGHT_COUNTS + 2 * 16;

/// All the features of one cell.
pub(in super::super) type CellFeatures = [u16; 13];

/// What a move does to the features of another cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub(super) cell: u16,
    pub(super) lost: [u16; 2],
    pub(super) gained: [u16; 2],
}

/// Five on each side along four lines, and eight a knight's move away.
pub(super) const MOST_CHANGES: usize = 48;

/// The marks on a board, kept so that features are quick to read.
#[derive(Clone)]
pub(in super::super) struct Features {
    rules: Rules,
    lines: Lines,
    /// Each cell's feature of knight's moves.
    knights: Vec<u16>,
}

#[inline(always)]
fn feature(content: usize, part: usize, byte: u8) -> u16 {
    ((content * PARTS + part) << 8) as u16 | u16::from(byte)
}

/// The features of the cell at `bit` in `line`.
#[inline(always)]
fn along(line: u64, bit: u32, shapes: &ShapeTable) -> [u16; 3] {
    let content = (line >> bit & 3) as usize - 1;
    [
        feature(content, BEFORE, (line >> (bit - 8)) as u8),
        feature(content, AFTER, (line >> (bit + 2)) as u8),
        feature(content, SHAPES, shapes.get(line, bit).0),
    ]
}

/// Those of them that can depend on the middle of the line.
#[inline(always)]
fn toward_middle(line: u64, bit: u32, shapes: &ShapeTable) -> [u16; 2] {
    let [before, after, shapes] = along(line, bit, shapes);
    [if bit < MIDDLE { after } else { before }, shapes]
}

impl Features {
    /// Those of an empty board.
    pub(in super::super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            lines: Lines::new(rules),
            knights: vec![feature(EMPTY, KNIGHTS, 0); rules.area()],
        }
    }

    pub(in super::super) fn of_cells(
        &self,
        shapes: &ShapeTable,
    ) -> impl ExactSizeIterator<Item = CellFeatures> {
        (0..self.knights.len()).map(|cell| self.of_cell(cell, shapes))
    }

    #[inline(always)]
    pub(super) fn of_cell(&self, cell: usize, shapes: &ShapeTable) -> CellFeatures {
        let mut features = [self.knights[cell]; _];
        for (direction, features) in features.as_chunks_mut().0.iter_mut().enumerate() {
            *features = along(self.lines.around(cell, direction), MIDDLE, shapes);
        }
        features
    }

    /// Shows `note` what a mark of `side` on the empty `cell` would do to each other cell.
    #[inline(always)]
    pub(super) fn changes(
        &self,
        cell: usize,
        side: usize,
        shapes: &ShapeTable,
        mut note: impl FnMut(Change),
    ) {
        for direction in 0..4 {
            let before = self.lines.around(cell, direction);
            let after = Lines::toggled(before, MIDDLE, side);
            for (cell, bit) in self.lines.neighbours(cell, direction, after) {
                note(Change {
                    cell: cell as u16,
                    lost: toward_middle(before, bit, shapes),
                    gained: toward_middle(after, bit, shapes),
                });
            }
        }
        for cell in self.knights_moves(cell) {
            let lost = self.knights[cell];
            note(Change {
                cell: cell as u16,
                lost: [lost, 0],
                gained: [lost + (1 << (4 * side)), 0],
            });
        }
    }

    /// Puts a mark of `side` on `cell`, or takes it off.
    #[inline(always)]
    pub(in super::super) fn toggle(&mut self, cell: usize, side: usize) {
        self.lines.toggle(cell, side);
        let was_empty = self.knights[cell] >= feature(EMPTY, 0, 0);
        let (content, marks) = if was_empty { (side, 1) } else { (EMPTY, -1) };
        self.knights[cell] = feature(content, KNIGHTS, self.knights[cell] as u8);
        for cell in self.knights_moves(cell) {
            self.knights[cell] = self.knights[cell].wrapping_add_signed(marks << (4 * side));
        }
    }

    #[inline(always)]
    fn knights_moves(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        const STEPS: [(isize, isize); 8] = [
            (-2, -1),
            (-2, 1),
            (-1, -2),
            (-1, 2),
            (1, -2),
            (1, 2),
            (2, -1),
            (2, 1),
        ];
        let (place, rows, cols) = (
            self.lines.place_of(cell),
            self.rules.rows(),
            self.rules.cols(),
        );
        STEPS.iter().filter_map(move |&(down, across)| {
            let row = (place >> 8).wrapping_add_signed(down);
            let col = (place & 0xff).wrapping_add_signed(across);
            (row < rows && col < cols).then(|| row * cols + col)
        })
    }
}

/// The embeddings that add up to a feature in the view of `side`. O's view is X's view of the
/// board with the colours swapped, and a ray counts alike in every direction. So the cells treat
/// the players alike, and every turn or reflection of the board.
pub(in super::super) fn embeddings(feature: usize, side: usize) -> impl Iterator<Item = usize> {
    let (content, part, byte) = (feature / 256 / PARTS, feature / 256 % PARTS, feature as u8);
    let content = if content == EMPTY {
        content
    } else {
        content ^ side
    };
    let ray = |outward: u8| match side {
        0 => usize::from(outward),
        _ => usize::from((outward & 0x55) << 1 | outward >> 1 & 0x55),
    };
    let pair = usize::from(byte.rotate_left(4 * side as u32));
    let [own, others] = [pair % 16, 16 + pair / 16];
    let (places, count) = match part {
        BEFORE => (
            [ray((byte & 0x33).rotate_right(2) | (byte & 0xcc).rotate_left(2)); 3],
            1,
        ),
        AFTER => ([ray(byte); 3], 1),
        // A rare pair of shapes borrows what is learnt about each.
        SHAPES => (
            [
                SINGLE_SHAPES + own,
                SINGLE_SHAPES + others,
                SHAPE_PAIRS + pair,
            ],
            3,
        ),
        _ => ([KNIGHT_COUNTS + own, KNIGHT_COUNTS + others, 0], 2),
    };
    (places.into_iter().take(count)).map(move |place| content * PER_CONTENT + place)
}

/// Whether this embedding is of one side's shape.
#[cfg(feature = "tuning")]
pub(in super::super) fn is_single_shape(embedding: usize) -> bool {
    (SINGLE_SHAPES..KNIGHT_COUNTS).contains(&(embedding % PER_CONTENT))
}
