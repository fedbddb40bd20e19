//! The search for Ultimate, on the prover's bitboards. They pay in `bench/ultimate.py`.

mod chances;
mod evaluation;
mod search;
#[cfg(test)]
mod tests;
#[cfg(feature = "tuning")]
pub mod tuning;
mod weights;

use self::search::{Node, Search};
use super::deepening::Tree;
use super::move_stack::MoveStack;
use super::score::DECIDED;
use super::table::Table;
use crate::rules::Position;
use crate::search::{Bits, Budget, Random};
use crate::solver::ultimate::board::{Board, renumbered};

/// Chance adds up to this to each score that orders the root, so that games vary between moves that
/// score alike.
const CHANCE: usize = 16;

/// With no more empty cells than this in the open boards, a second of proof settles most positions
/// of self-play.
const SOLVABLE_CELLS: u32 = 36;

pub(super) fn is_solvable(position: &Position) -> bool {
    Board::new(position).empty().count_ones() <= SOLVABLE_CELLS
}

/// The tree below `position`, and its moves in the order of a look one ply ahead. Those that lose
/// at once are left out, but for one if all do.
pub(super) fn root<'a, 'b>(
    position: &Position,
    table: &'a Table,
    random: &mut Random,
    budget: &'a mut Budget<'b>,
) -> (impl Tree + use<'a, 'b>, Vec<usize>) {
    let (root, mut ranked) = (Node::new(Board::new(position)), MoveStack::default());
    for square in root.board.moves().members() {
        let score = root
            .win_by(square)
            .unwrap_or_else(|| -root.after(square).value(1));
        ranked.push(renumbered(square), score + random.below(CHANCE) as i32);
    }
    let mut moves = Vec::new();
    while let Some((cell, score)) = ranked.take_best(0)
        && (score > -DECIDED || moves.is_empty())
    {
        moves.push(cell);
    }
    (Search::new(root, position, table, budget), moves)
}
