//! Turns games into what the network learns from.

use super::super::Tables;
use super::super::board::Board;
use super::super::nearness::nearness;
use super::super::pattern::Threat;
use super::super::search::Search;
use super::record::{GAMES, Record, Turn};
use super::sigmoid;
use crate::game::Game;
use crate::opponent::move_stack::MoveStack;
use crate::opponent::score::{DECIDED, LOGIT};
use crate::opponent::table::Table;
use crate::search::Budget;

/// A position's target takes this share from the next position's, and the rest from its own
/// search. So it looks a few moves further than the search did, without a whole game's noise.
const HINDSIGHT: f32 = 0.7;

/// A cell, and its nearness to the last two moves.
pub(super) type Move = (u8, [u8; 2]);

/// A position in which the search had a choice.
pub(super) struct Sample<'a> {
    /// Its place in [`GAMES`].
    pub(super) game: usize,
    /// The turns that led to it.
    pub(super) turns: &'a [Turn],
    /// The mover's chance of winning, unless the search would not ask for it.
    pub(super) value: Option<f32>,
    /// The best is first. A lost position has none.
    pub(super) moves: Box<[Move]>,
}

/// `tables` are those of each of [`GAMES`].
pub(super) fn samples<'a>(record: &'a Record, tables: &[Tables]) -> Vec<Sample<'a>> {
    let Record { game, ref turns } = *record;
    let (table, budget) = (&Table::within(0, 1), &mut Budget::unlimited());
    let board = Board::new(&Game::new(GAMES[game].1), &tables[game]);
    let (mut search, mut samples) = (Search::new(board, table, budget), Vec::new());
    for (ply, (turn, target)) in turns.iter().zip(targets(turns)).enumerate() {
        let is_free = (0..2).all(|side| search.board.count(side, Threat::Five) == 0);
        if let Some((best, score)) = turn.searched.filter(|_| is_free) {
            // The search finds a win by fours at any leaf, so the network need not.
            let is_quiet = search.win_by_fours(0, None) == Ok(None);
            samples.push(Sample {
                game,
                turns: &turns[..ply],
                value: is_quiet.then_some(target),
                moves: moves(&search.board, best)
                    .filter(|_| score > -DECIDED)
                    .unwrap_or_default(),
            });
        }
        search.board.place(turn.played);
    }
    samples
}

fn moves(board: &Board, best: usize) -> Option<Box<[Move]>> {
    let (mut list, nearness) = (MoveStack::default(), nearness(&board.lines, board.recent()));
    board.list_unranked(&mut list, |_| 0);
    let cells = list.entries(0).map(|entry| entry.cell());
    let mut moves: Box<[_]> = cells
        .map(|cell| (cell as u8, nearness(cell).map(|place| place as u8)))
        .collect();
    let place = moves
        .iter()
        .position(|&(cell, _)| usize::from(cell) == best)?;
    moves.swap(0, place);
    Some(moves)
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
