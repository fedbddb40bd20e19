//! Moves chosen without a search, under rules where the lines through a cell do not show what a
//! move does. Each move is tried on the referee.

use super::greedy::urgent_moves;
use super::windows::Windows;
use crate::rules::Position;
use crate::search::Random;

/// The most urgent moves seem as good as each other, up to this many.
const CHOICES: usize = 8;

/// No more moves are tried than this, as each trial looks at every reply.
const TRIALS: usize = 128;

/// A move that wins at once.
pub(super) fn winning_move(position: &mut Position) -> Option<usize> {
    let mover = position.to_move();
    position.legal_moves().into_iter().find(|&cell| {
        position.place(cell);
        let wins = position.winner() == Some(mover);
        position.take_back(cell);
        wins
    })
}

/// Takes a win. Otherwise, on `care` moves in a hundred, it avoids a move that loses at once or
/// lets the other player win at once.
pub(super) fn choose(board: &Windows, care: usize, random: &mut Random) -> Option<usize> {
    let position = &mut board.position().clone();
    if let Some(cell) = winning_move(position) {
        return Some(cell);
    }
    let mut moves = urgent_moves(board, TRIALS, random);
    for place in 1..moves.len().min(CHOICES) {
        moves.swap(place, random.below(place + 1));
    }
    let is_careful = random.below(100) < care;
    let safe = moves
        .iter()
        .find(|&&cell| !is_careful || is_safe(position, cell));
    safe.or(moves.first()).copied()
}

/// The `count` most urgent moves that neither lose at once nor let the other player win at once. If
/// there are none, the most urgent of the rest.
pub(super) fn safe_moves(board: &Windows, count: usize, random: &mut Random) -> Vec<usize> {
    let position = &mut board.position().clone();
    let mut moves = urgent_moves(board, TRIALS, random);
    let safe = moves.iter().filter(|&&cell| is_safe(position, cell));
    let safe: Vec<_> = safe.take(count).copied().collect();
    moves.truncate(count);
    if safe.is_empty() { moves } else { safe }
}

fn is_safe(position: &mut Position, cell: usize) -> bool {
    let mover = position.to_move();
    position.place(cell);
    let is_safe = match position.winner() {
        Some(winner) => winner == mover,
        None => position.to_move() == mover || winning_move(position).is_none(),
    };
    position.take_back(cell);
    is_safe
}
