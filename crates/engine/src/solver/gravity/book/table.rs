//! Half a byte for every position of a few *layers*: those with a given number of marks.
//!
//! A position has no key here, only a place. Layers come in turn. Within one, positions are in the
//! order of their taken cells, and then of which of those are the mover's. Of two mirror images
//! only the first has a place.

use super::super::node::{Node, Score};
use super::super::shape::Shape;
use super::SHAPE;
use crate::search::Bits;

pub(super) const LAST_LAYER: i32 = 9;

/// The search gets from one layer to the next in a few dozen nodes.
const LAYERS: [i32; 3] = [3, 6, LAST_LAYER];

/// A half byte is zero for nothing, or else this plus the *margin*: the marks that the winner has
/// in hand before its last, negated if the mover loses. Larger margins are quick to prove.
const DRAW: i32 = 8;

pub(super) struct Table {
    layers: [Layer; LAYERS.len()],
    bytes: &'static [u8],
}

struct Layer {
    marks: i32,
    /// The sets of taken cells, sorted.
    outlines: Vec<u64>,
    /// The ways to give the mover its share of those, a bit for each, sorted.
    colourings: Vec<u64>,
}

impl Layer {
    fn new(marks: i32) -> Self {
        let mut outlines = Vec::new();
        add_outlines(&mut outlines, 0, SHAPE.cols(), marks as u32);
        let is_fair = |colouring: &u64| colouring.count_ones() as i32 == marks / 2;
        Self {
            marks,
            outlines,
            colourings: (0..1 << marks).filter(is_fair).collect(),
        }
    }

    fn len(&self) -> usize {
        self.outlines.len() * self.colourings.len()
    }

    fn place(&self, node: &Node<u64>) -> Option<usize> {
        let mirrored = (SHAPE.mirror(node.taken), SHAPE.mirror(node.mine));
        let (taken, mine) = mirrored.min((node.taken, node.mine));
        let cells = taken.singles().enumerate();
        let colouring: u64 = cells
            .map(|(bit, cell)| u64::from(mine.meets(cell)) << bit)
            .sum();
        let outline = self.outlines.binary_search(&taken).ok()?;
        Some(outline * self.colourings.len() + self.colourings.binary_search(&colouring).ok()?)
    }
}

/// Adds, in rising order, each way to drop `marks` more marks into the first `cols` columns.
fn add_outlines(outlines: &mut Vec<u64>, taken: u64, cols: u32, marks: u32) {
    if let Some(col) = cols.checked_sub(1) {
        for height in 0..=marks.min(SHAPE.rows()) {
            let column = ((1 << height) - 1) << (col * SHAPE.stride());
            add_outlines(outlines, taken | column, col, marks - height);
        }
    } else if marks == 0 && taken <= SHAPE.mirror(taken) {
        outlines.push(taken);
    }
}

impl Table {
    pub(super) fn new(bytes: &'static [u8]) -> Self {
        Self {
            layers: LAYERS.map(Layer::new),
            bytes,
        }
    }

    pub(super) fn get(&self, node: &Node<u64>) -> Option<Score> {
        let place = self.place(node)?;
        let half = i32::from(self.bytes.get(place / 2)? >> (place % 2 * 4) & 0xf);
        let margin = half - DRAW;
        // The mover makes its marks when the free cells have the parity that they have now.
        let is_odd = (node.free + i32::from(margin < 0)) % 2;
        (half != 0).then_some(margin.signum() * (2 * margin.abs() - is_odd))
    }

    fn place(&self, node: &Node<u64>) -> Option<usize> {
        let marks = node.taken.len().cast_signed();
        let earlier = self.layers.iter().take_while(|layer| layer.marks < marks);
        let layer = self.layers.iter().find(|layer| layer.marks == marks)?;
        Some(earlier.map(Layer::len).sum::<usize>() + layer.place(node)?)
    }
}

/// The bytes of a table with these Connect Four positions, each with the plies to the end of best
/// play, or none for a draw. What has no place in it is left out.
#[cfg(feature = "tuning")]
pub fn pack(positions: impl Iterator<Item = (crate::game::Game, Option<u32>)>) -> Vec<u8> {
    let table = Table::new(&[]);
    let mut bytes = vec![
        0;
        table
            .layers
            .iter()
            .map(Layer::len)
            .sum::<usize>()
            .div_ceil(2)
    ];
    for (game, plies) in positions {
        let node = Node::new(&SHAPE, game.position());
        let margin = plies.map_or(0, |plies| {
            let sign = if plies % 2 == 1 { 1 } else { -1 };
            sign * (node.win_in(plies.cast_signed()) + 1) / 2
        });
        if let Some(place) = table.place(&node).filter(|_| margin.abs() < DRAW) {
            bytes[place / 2] |= ((DRAW + margin) as u8) << (place % 2 * 4);
        }
    }
    bytes
}
