//! What the network sees from one cell.
//!
//! Along each of four lines it sees three *features*: the ray of four cells before the cell, the
//! ray after it, and the line's shapes. Each comes in three kinds, for a cell of X, a cell of O and
//! an empty one.

use super::super::lines::{Lines, MIDDLE};
use super::super::shape::ShapeTable;

/// A feature is a number below this: the cell's content, the part of the line, and a byte.
pub(in super::super) const FEATURES: usize = 3 * 3 * 256;

/// For each content, the rays and then 16 shapes for each side have an embedding.
pub(in super::super) const EMBEDDINGS: usize = 3 * PER_CONTENT;
const PER_CONTENT: usize = RAYS + 2 * 16;
const RAYS: usize = 256;

const BEFORE: usize = 0;
const AFTER: usize = 1;
const SHAPES: usize = 2;

/// The features of the cell at `bit` in `line`.
#[inline]
pub(super) fn along(line: u64, bit: u32, shapes: &ShapeTable) -> [u16; 3] {
    let content = (line >> bit & 3) as usize - 1;
    let feature = |part, byte: u8| ((content * 3 + part) << 8) as u16 | u16::from(byte);
    [
        feature(BEFORE, (line >> (bit - 8)) as u8),
        feature(AFTER, (line >> (bit + 2)) as u8),
        feature(SHAPES, shapes.get(line, bit).0),
    ]
}

/// Those of them that can depend on the middle of the line.
#[inline]
pub(super) fn toward_middle(line: u64, bit: u32, shapes: &ShapeTable) -> [u16; 2] {
    let [before, after, shapes] = along(line, bit, shapes);
    [if bit < MIDDLE { after } else { before }, shapes]
}

#[inline]
pub(in super::super) fn of_cell(lines: &Lines, cell: usize, shapes: &ShapeTable) -> [[u16; 3]; 4] {
    [0, 1, 2, 3].map(|direction| along(lines.around(cell, direction), MIDDLE, shapes))
}

/// The embeddings that add up to a feature in the view of `side`. O's view is X's view of the
/// board with the colours swapped, and a ray counts alike in every direction. So the network
/// treats the players alike, and every turn or reflection of the board.
pub(in super::super) fn embeddings(feature: usize, side: usize) -> impl Iterator<Item = usize> {
    let (content, part, byte) = (feature / 256 / 3, feature / 256 % 3, feature as u8);
    let content = if content == 2 { 2 } else { content ^ side };
    let ray = |outward: u8| match side {
        0 => usize::from(outward),
        _ => usize::from((outward & 0x55) << 1 | outward >> 1 & 0x55),
    };
    let shape = |role: usize| RAYS + 16 * role + usize::from(byte >> (4 * (role ^ side)) & 0xf);
    let places = match part {
        BEFORE => [
            Some(ray(
                (byte & 0x33).rotate_right(2) | (byte & 0xcc).rotate_left(2)
            )),
            None,
        ],
        AFTER => [Some(ray(byte)), None],
        _ => [Some(shape(0)), Some(shape(1))],
    };
    places
        .into_iter()
        .flatten()
        .map(move |place| content * PER_CONTENT + place)
}

/// Whether this embedding is of a shape, and not of a ray.
#[cfg(feature = "tuning")]
pub(in super::super) fn is_shape(embedding: usize) -> bool {
    embedding % PER_CONTENT >= RAYS
}
