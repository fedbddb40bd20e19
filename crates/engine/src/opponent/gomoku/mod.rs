//! The search for five in a row between two players without gravity, on a board of any size.
//!
//! Its own board pays in `bench/opponent.mjs` and `bench/match`.

mod board;
mod cell_patterns;
mod correction;
mod evaluation;
mod history;
mod leaves;
mod lines;
mod moves;
mod nearness;
mod network;
mod pattern;
mod search;
mod shape;
#[cfg(feature = "tuning")]
pub mod tuning;

use self::board::Board;
pub(super) use self::board::Tables;
use self::pattern::Threat;
use self::search::Search;
use super::deepening::{Scope, Tree};
use super::move_stack::MoveStack;
use super::table::Table;
use crate::game::Game;
use crate::rules::{Cell, Position};
use crate::search::{Budget, Random};

/// The most moves tried at the root, unless more are asked for.
const ROOT_MOVES: usize = 40;
/// Chance adds up to this to each priority at the root, so that games vary between moves that
/// score alike.
const CHANCE: usize = 30;

/// The tree below the position of `game`, and the moves to try at its root. There are fewer than
/// asked for if no others make or stop anything, or if all others lose at once.
pub(super) fn root<'a, 'b>(
    game: &Game,
    tables: &'a Tables,
    table: &'a Table,
    scope: Scope,
    random: &mut Random,
    budget: &'a mut Budget<'b>,
) -> (impl Tree + use<'a, 'b>, Vec<usize>) {
    let mut board = Board::new(game, tables);
    let mut moves = root_moves(&mut board, ROOT_MOVES.max(scope.moves), random);
    moves.extend(open_centre(game.position()).filter(|centre| !moves.contains(centre)));
    (Search::new(board, table, budget), moves)
}

/// The centre, if all the marks are on the edge, as they may be in a Swap2 opening. They make
/// something only along the edge, so a search of such moves alone would never leave it.
fn open_centre(position: &Position) -> Option<usize> {
    let rules = position.rules();
    let is_inside = |at: usize, side: usize| (1..side - 1).contains(&at);
    let is_on_edge =
        |Cell { row, col }| !is_inside(row, rules.rows()) || !is_inside(col, rules.cols());
    let centre = Cell::new(rules.rows() / 2, rules.cols() / 2);
    let mut marks = position.board().marks().map(|(cell, _)| rules.cell(cell));
    (position.marks() > 0 && marks.all(is_on_edge) && !is_on_edge(centre))
        .then(|| rules.index(centre))
        .filter(|&centre| position.is_legal(centre))
}

fn root_moves(board: &mut Board, count: usize, random: &mut Random) -> Vec<usize> {
    let (side, waiter) = (board.side, board.side ^ 1);
    if let Some(cell) = board.find(side, Threat::Five) {
        return vec![cell];
    }
    // Where nothing stops every five, or every open four, it is still right to stop one.
    let stop_one = |board: &Board, threat| {
        board
            .cells_from(waiter, threat)
            .find(|&cell| board.is_legal(cell, side))
    };
    let mut blocks: Vec<_> = board.blocks(waiter).collect();
    blocks.extend(stop_one(board, Threat::Five).filter(|_| blocks.is_empty()));
    if !blocks.is_empty() {
        return blocks;
    }
    let (mut ranked, mut varied) = (MoveStack::default(), MoveStack::default());
    board.list_moves(&mut ranked, |_| 0);
    let legal =
        std::iter::from_fn(|| ranked.take_best(0)).filter(|&(cell, _)| board.is_legal(cell, side));
    for (cell, priority) in legal.take(count) {
        varied.push(cell, priority + random.below(CHANCE) as i32);
    }
    let mut moves: Vec<_> = std::iter::from_fn(|| Some(varied.take_best(0)?.0)).collect();
    if moves.is_empty() {
        moves.extend(stop_one(board, Threat::OpenFour));
    }
    moves
}

#[cfg(test)]
fn every_five_in_a_row(rows: usize, cols: usize) -> impl Iterator<Item = crate::rules::Rules> {
    use crate::rules::Variant;

    let rules = crate::rules::Rules::new(rows, cols, 5).unwrap();
    [Variant::Plain, Variant::Renju, Variant::Caro]
        .into_iter()
        .flat_map(move |variant| {
            [rules, rules.with_exact(true).unwrap()].map(|rules| rules.with_variant(variant))
        })
        .flatten()
}
