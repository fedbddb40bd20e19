//! Turns games into what the two models learn from.

use super::super::Tables;
use super::super::board::Board;
use super::super::network::features;
use super::super::pattern::{Threat, pairs};
use super::super::search::Search;
use super::PRIORITY;
use super::fit::{self, Terms, sigmoid};
use super::self_play::{RULES, Turn};
use super::train::{self, Cells};
use crate::game::Game;
use crate::opponent::move_stack::MoveStack;
use crate::opponent::score::{DECIDED, LOGIT};
use crate::opponent::table::Table;
use crate::search::Budget;

/// A position's target takes this share from the next position's, and the rest from its own
/// search. So it looks a few moves further than the search did, without a whole game's noise.
const HINDSIGHT: f32 = 0.7;

pub(super) fn for_priorities(games: &[Vec<Turn>]) -> Vec<fit::Sample> {
    let mut samples = Vec::new();
    replay(games, |search, moves, _| {
        let terms = moves.iter().map(|&cell| terms(&search.board, cell));
        samples.extend((!moves.is_empty()).then(|| terms.collect()));
    });
    samples
}

pub(super) fn for_network(games: &[Vec<Turn>]) -> Vec<train::Sample> {
    let mut samples = Vec::new();
    replay(games, |search, moves, target| {
        // The search finds a win by fours at any leaf, so the network need not.
        let is_quiet = search.win_by_fours(0, None) == Ok(None);
        let (board, scene) = (&search.board, search.board.scene());
        let with_prior = |&cell| (cell as u16, board.prior(cell, &scene) as f32 / LOGIT as f32);
        samples.push(train::Sample {
            cells: cells(board),
            side: board.side,
            value: is_quiet.then_some(target),
            moves: moves.iter().map(with_prior).collect(),
        });
    });
    samples
}

pub(super) fn empty_board() -> Cells {
    cells(&Board::new(&Game::new(RULES), &Tables::new(RULES)))
}

/// Shows `visit` each position in which the search had a choice, with its moves, best first, and
/// the mover's chance of winning. A lost position has no best move, and comes without any.
fn replay(games: &[Vec<Turn>], mut visit: impl FnMut(&mut Search, &[usize], f32)) {
    let tables = Tables::new(RULES);
    for turns in games {
        let (table, budget) = (&mut Table::within(0), &mut Budget::unlimited());
        let mut search = Search::new(Board::new(&Game::new(RULES), &tables), table, budget);
        for (turn, target) in turns.iter().zip(targets(turns)) {
            let forced = search.board.count(search.board.side ^ 1, Threat::Five) > 0;
            if let Some((best, score)) = turn.searched.filter(|_| !forced) {
                let mut list = MoveStack::default();
                search.board.list_moves(&mut list, |_| 0);
                let mut moves: Vec<_> = std::iter::from_fn(|| Some(list.take_best(0)?.0)).collect();
                match moves.iter().position(|&cell| cell == best) {
                    Some(place) if score > -DECIDED => moves.swap(0, place),
                    _ => moves.clear(),
                }
                visit(&mut search, &moves, target);
            }
            search.board.place(turn.played);
        }
    }
}

/// The mover's chance of winning at each turn.
fn targets(turns: &[Turn]) -> Vec<f32> {
    let mut targets = vec![0.5; turns.len()];
    for (index, turn) in turns.iter().enumerate().rev() {
        if let Some((best, score)) = turn.searched {
            let own = sigmoid(score as f32 / LOGIT as f32);
            let later = targets
                .get(index + 1)
                .filter(|_| best == turn.played && score.abs() < DECIDED);
            targets[index] = later.map_or(own, |later| own + HINDSIGHT * (1.0 - later - own));
        }
    }
    targets
}

fn cells(board: &Board) -> Cells {
    let of_cell = |cell| features::of_cell(&board.lines, cell, &board.tables.shapes);
    (0..board.area()).map(of_cell).collect()
}

fn terms(board: &Board, cell: usize) -> Terms {
    let [made, stopped] = [board.side, board.side ^ 1].map(|side| {
        pairs([0, 1, 2, 3].map(|direction| board.patterns(cell).line(direction).of(side)))
    });
    let others = board.move_terms(cell, &board.scene());
    let places = [&made[..], &stopped].into_iter().chain(others.chunks(1));
    let (mut terms, mut first) = (Vec::new(), 0);
    for (section, places) in PRIORITY.iter().zip(places) {
        terms.extend(places.iter().map(|place| (first + place) as u16));
        first += section.weights.len();
    }
    std::array::from_fn(|index| terms[index])
}
