//! Turns games into what the two models learn from.

use super::super::Tables;
use super::super::board::Board;
use super::super::pattern::{Threat, pairs};
use super::super::search::Search;
use super::fit::{Features, Sample, probability};
use super::self_play::{RULES, Turn};
use super::{EVALUATION, PRIORITY, Section};
use crate::game::Game;
use crate::opponent::move_stack::MoveStack;
use crate::opponent::score::DECIDED;
use crate::opponent::table::Table;
use crate::search::Budget;

/// A position's target takes this share from the next position's, and the rest from its own
/// search. So it looks a few moves further than the search did, without a whole game's noise.
const HINDSIGHT: f32 = 0.7;

/// The pairs of shapes that an empty board is full of. They must be worth nothing, or else the
/// evaluation would depend on the board's size.
const BLANK_PAIRS: usize = 6;

/// Samples for the evaluation, and samples for the priorities.
pub(super) fn collect(games: &[Vec<Turn>]) -> (Vec<Sample>, Vec<Sample>) {
    let tables = Tables::new(RULES);
    let (mut positions, mut choices) = (Vec::new(), Vec::new());
    for turns in games {
        let (table, budget) = (&mut Table::within(0), &mut Budget::unlimited());
        let mut search = Search::new(Board::new(&Game::new(RULES), &tables), table, budget);
        for (turn, target) in turns.iter().zip(targets(turns)) {
            let forced = search.board.count(search.board.side ^ 1, Threat::Five) > 0;
            if let Some((best, score)) = turn.searched.filter(|_| !forced) {
                // The search finds a win by fours at any leaf, so the evaluation need not.
                if search.win_by_fours(0, None) == Ok(None) {
                    positions.push(Sample {
                        options: vec![position_features(&search.board), Features::default()],
                        first_share: target,
                    });
                }
                if score > -DECIDED {
                    choices.extend(choice(&search.board, best));
                }
            }
            search.board.place(turn.played);
        }
    }
    (positions, choices)
}

/// The mover's chance of winning at each turn.
fn targets(turns: &[Turn]) -> Vec<f32> {
    let mut targets = vec![0.5; turns.len()];
    for (index, turn) in turns.iter().enumerate().rev() {
        if let Some((best, score)) = turn.searched {
            let own = probability(score);
            let later = targets
                .get(index + 1)
                .filter(|_| best == turn.played && score.abs() < DECIDED);
            targets[index] = later.map_or(own, |later| own + HINDSIGHT * (1.0 - later - own));
        }
    }
    targets
}

/// Where each section's weights begin in a model.
fn offsets<const N: usize>(sections: &[Section; N]) -> [usize; N] {
    std::array::from_fn(|index| {
        sections[..index]
            .iter()
            .map(|section| section.weights.len())
            .sum()
    })
}

fn shape_pairs(board: &Board, cell: usize, side: usize) -> [usize; 6] {
    pairs([0, 1, 2, 3].map(|direction| board.patterns(cell).line(direction).of(side)))
}

fn position_features(board: &Board) -> Features {
    let [mover, waiter, stock, standoff] = offsets(&EVALUATION);
    let (stock_terms, standoff_term) = board.threat_terms();
    let mut terms = vec![standoff + standoff_term];
    terms.extend(stock_terms.iter().flatten().map(|term| stock + term));
    for cell in 0..RULES.area() {
        for (side, offset) in [(board.side, mover), (board.side ^ 1, waiter)] {
            let pairs = shape_pairs(board, cell, side).into_iter();
            terms.extend(
                pairs
                    .filter(|&pair| pair >= BLANK_PAIRS)
                    .map(|pair| offset + pair),
            );
        }
    }
    Features::count(terms)
}

/// The moves that the search lists, with `best` first.
fn choice(board: &Board, best: usize) -> Option<Sample> {
    let mut list = MoveStack::default();
    board.list_moves(&mut list, |_| 0);
    let mut moves: Vec<_> = std::iter::from_fn(|| Some(list.take_best(0)?.0)).collect();
    let index = moves.iter().position(|&cell| cell == best)?;
    moves.swap(0, index);
    let (scene, [attack, defence, rest @ ..]) = (board.scene(), offsets(&PRIORITY));
    let features = |&cell| {
        let mut terms = Vec::new();
        terms.extend(shape_pairs(board, cell, board.side).map(|pair| attack + pair));
        terms.extend(shape_pairs(board, cell, board.side ^ 1).map(|pair| defence + pair));
        terms.extend(
            rest.iter()
                .zip(board.move_terms(cell, &scene))
                .map(|(offset, term)| offset + term),
        );
        Features::count(terms)
    };
    Some(Sample {
        options: moves.iter().map(features).collect(),
        first_share: 1.0,
    })
}
