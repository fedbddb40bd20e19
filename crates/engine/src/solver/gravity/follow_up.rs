//! A bound on the score that needs no search: what the opponent gets by always answering
//! on top of my move.
//!
//! The opponent's strategy is this. If the cell above my move is one they have *claimed*, they
//! take it. Otherwise I took an unpaired playable cell, and they take another such cell. The
//! claims are chosen so that all other free cells pair off vertically and the unpaired ones are
//! even in number, so they always have their answer. I can then never hold a claimed cell. If no
//! line lies within the cells left to me I cannot win, and if they hold a line with their claims,
//! they win. This holds for two players under gravity, with any size and `k`, but not under the
//! exact rule, where one more mark can spoil a line.

use super::node::{Node, Score};
use super::shape::Shape;
use crate::search::Bits;

/// The most that the player to move can score, if the follow-up strategy stops them from winning.
#[inline]
pub(super) fn upper_bound<S: Shape>(shape: &S, node: &Node<S::Bits>) -> Option<Score> {
    let free = shape.board() ^ node.taken;
    let buried = free & !node.playable(shape);
    if node.free % 2 == 0 {
        // They claim the upper cells. A playable upper cell is unpaired, and leaves its column
        // with an odd number of free cells; an even total has an even number of such columns.
        return bound_with_claims(shape, node, buried & shape.upper());
    }
    // With an odd total they need a threat on a lower cell. The game ends there at the latest,
    // which takes an odd number of cells out of play, and in that column they claim lower cells.
    let threats = node.their_threats & buried & !shape.upper();
    (threats & !shape.above(threats))
        .singles()
        .find_map(|threat| {
            let column = shape.column(threat.first() as u32 / shape.stride());
            bound_with_claims(shape, node, buried & (shape.upper() ^ column))
        })
}

#[inline]
fn bound_with_claims<S: Shape>(shape: &S, node: &Node<S::Bits>, claims: S::Bits) -> Option<Score> {
    // They win on a claimed threat, so nobody ever plays above one.
    let threats = node.their_threats & claims;
    let unreachable = shape.above(threats);
    if shape.has_line(shape.board() & !(node.theirs() | claims | unreachable)) {
        return None;
    }
    if threats.any() {
        // Those cells are still free when they win.
        return Some(-1 - unreachable.len().cast_signed());
    }
    // A line of claimed cells is theirs by the time the board is full.
    Some(if shape.has_line(node.theirs() | claims) {
        -1
    } else {
        0
    })
}
