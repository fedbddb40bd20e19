//! The search for five in a row between two players without gravity, on a board of any size.

mod board;
mod cell_patterns;
mod evaluation;
mod history;
mod lines;
mod moves;
mod pattern;
mod search;
mod shape;
#[cfg(feature = "tuning")]
pub mod tuning;
mod weights;

use self::board::Board;
pub(super) use self::board::Tables;
use self::pattern::Threat;
use self::search::Search;
use super::deepening::{Candidate, Scope, deepen};
use super::move_stack::MoveStack;
use super::table::Table;
use crate::game::Game;
use crate::rules::Rules;
use crate::search::{Budget, Random};

/// The most moves tried at the root, unless more are asked for.
const ROOT_MOVES: usize = 40;
/// Chance adds up to this to each priority at the root, so that games vary between moves that
/// score alike.
const CHANCE: usize = 30;

pub(super) fn suits(rules: Rules) -> bool {
    rules.k() == 5 && rules.players() == 2 && !rules.gravity()
}

/// The best moves, best first. There are fewer than asked for if no others make or stop
/// anything, or if all others lose at once.
pub(super) fn search(
    game: &Game,
    tables: &Tables,
    table: &mut Table,
    scope: Scope,
    random: &mut Random,
    budget: &mut Budget,
) -> Vec<Candidate> {
    let board = Board::new(game, tables);
    let moves = root_moves(&board, ROOT_MOVES.max(scope.moves), random);
    deepen(&mut Search::new(board, table, budget), &moves, scope)
}

fn root_moves(board: &Board, count: usize, random: &mut Random) -> Vec<usize> {
    let (side, waiter) = (board.side, board.side ^ 1);
    if let Some(cell) = board
        .find(side, Threat::Five)
        .or(board.find(waiter, Threat::Five))
    {
        return vec![cell];
    }
    let (mut ranked, mut varied) = (MoveStack::default(), MoveStack::default());
    board.list_moves(&mut ranked, |_| 0);
    for (cell, priority) in std::iter::from_fn(|| ranked.take_best(0)).take(count) {
        varied.push(cell, priority + random.below(CHANCE) as i32);
    }
    let mut moves: Vec<_> = std::iter::from_fn(|| Some(varied.take_best(0)?.0)).collect();
    // Where nothing stops every open four, it is still right to stop one.
    if moves.is_empty() {
        moves.extend(board.find(waiter, Threat::OpenFour));
    }
    moves
}
