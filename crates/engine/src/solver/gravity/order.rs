//! Which move to try first. This decides only how long a proof takes, never what it proves.
//!
//! The weights minimise, one at a time, the nodes searched for Connect Four middle games.

use super::node::Node;
use super::shape::Shape;
use crate::search::Bits;

/// For each threat that the player has after the move.
const THREAT: i32 = 30;
/// More for one that must be blocked at once,
const PLAYABLE_THREAT: i32 = 60;
/// for one that keeps the opponent out of its column from now on,
const NEXT_THREAT: i32 = 50;
/// and for one on a row that falls to the player when the board fills up in pairs.
const OWN_ROW_THREAT: i32 = 30;
/// For playing just below one's own threat, which lets the opponent block it.
const WASTED_THREAT: i32 = -25;
/// More if that threat was on one's own row.
const WASTED_OWN_ROW_THREAT: i32 = -80;

/// For each row or diagonal line through the cell.
const LINE: i32 = 8;
/// For each column between the cell and the nearer edge.
const CENTRE: i32 = 6;
/// For each row below the cell: filling a column leaves the opponent fewer moves to refute.
const HEIGHT: i32 = 5;
/// For an upper cell, which leaves its column with whole pairs.
const UPPER: i32 = 16;

/// A cell's history lies within ± this, and counts for a sixteenth of its value.
const HISTORY_RANGE: i32 = 1024;
const HISTORY_DIVISOR: i32 = 16;
/// One lesson moves a history this many parts of the way to its limit.
const HISTORY_PARTS: i32 = 64;

/// Both tables are indexed by a cell's bit.
pub(super) struct Order {
    placement: [i32; 128],
    /// For each player: whether moves on the cell have lately done better than their rank.
    history: [[i32; 128]; 2],
}

impl Order {
    pub(super) fn new(shape: &impl Shape) -> Self {
        let mut placement = [0; 128];
        for cell in shape.board().singles() {
            let index = cell.first() as u32;
            let (below, left) = (index % shape.stride(), index / shape.stride());
            let (above, right) = (shape.rows() - 1 - below, shape.cols() - 1 - left);
            let reach = shape.k() - 1;
            let lines = |behind: u32, ahead: u32| {
                (behind.min(reach) + 1 + ahead.min(reach)).saturating_sub(reach)
            };
            let lines = lines(left, right)
                + lines(left.min(below), right.min(above))
                + lines(left.min(above), right.min(below));
            placement[index as usize] = LINE * lines as i32
                + CENTRE * left.min(right) as i32
                + HEIGHT * below as i32
                + UPPER * i32::from(cell.meets(shape.upper()));
        }
        Self {
            placement,
            history: [[0; 128]; 2],
        }
    }

    /// How good a move on `cell` looks, given the `threats` that the player has after it.
    #[inline]
    pub(super) fn promise<S: Shape>(
        &self,
        shape: &S,
        node: &Node<S::Bits>,
        cell: S::Bits,
        threats: S::Bits,
    ) -> i32 {
        let index = cell.first();
        let own_rows = if side(node) == 0 {
            !shape.upper()
        } else {
            shape.upper()
        };
        let playable = node.playable(shape) ^ cell | cell << 1;
        // A threat just above one of the opponent's never comes into play.
        let threats = threats & !(node.their_threats << 1);
        let wasted = node.my_threats & cell << 1;
        self.placement[index]
            + self.history[side(node)][index] / HISTORY_DIVISOR
            + THREAT * threats.len().cast_signed()
            + PLAYABLE_THREAT * (threats & playable).len().cast_signed()
            + NEXT_THREAT * (threats & playable << 1).len().cast_signed()
            + OWN_ROW_THREAT * (threats & own_rows & !playable).len().cast_signed()
            + WASTED_THREAT * wasted.len().cast_signed()
            + WASTED_OWN_ROW_THREAT * (wasted & own_rows).len().cast_signed()
    }

    /// Records that the move on `cell` should have been tried `places` sooner, or later if negative.
    pub(super) fn learn<B: Bits>(&mut self, node: &Node<B>, cell: B, places: i32) {
        let history = &mut self.history[side(node)][cell.first()];
        *history += (HISTORY_RANGE * places - *history * places.abs()) / HISTORY_PARTS;
    }
}

/// 1 if the player to move would make the last move on the board, else 0.
fn side<B>(node: &Node<B>) -> usize {
    (node.free & 1) as usize
}
