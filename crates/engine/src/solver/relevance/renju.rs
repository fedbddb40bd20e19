//! When X is sure to have a legal move in Renju. Without one the game is drawn, so a win for O
//! rests on this, and so does a defence in which X only waits.
//!
//! Every foul takes four other marks of X within four steps, along the lines through the cell.

use crate::rules::{Board, Player, Run};

/// How many more marks X needs before it can be forbidden this cell.
fn margin(board: &Board, index: usize) -> usize {
    let star = board
        .rules()
        .star(index, 4)
        .into_iter()
        .flat_map(Run::cells);
    4_usize.saturating_sub(
        star.filter(|&near| board.at(near) == Some(Player::X))
            .count(),
    )
}

/// Whether X is sure to have a legal move, wherever it gets `extra` more marks. Each takes at most
/// 4 from the margins with its own cell, and 1 from each of the 32 around it.
pub(super) fn keeps_a_move(board: &Board, extra: usize) -> bool {
    let mut margins = 0;
    board.playable().any(|index| {
        margins += margin(board, index);
        margins > 36 * extra
    })
}

/// Whether X has two moves that no mark of O's can forbid, and that bear on none of `cells`. O may
/// take one of them first.
pub(super) fn can_wait(board: &Board, cells: &[usize]) -> bool {
    let is_apart = |index| {
        let mut star = board
            .rules()
            .star(index, 5)
            .into_iter()
            .flat_map(Run::cells);
        !star.any(|near| cells.contains(&near))
    };
    board
        .playable()
        .filter(|&index| margin(board, index) > 0 && is_apart(index))
        .nth(1)
        .is_some()
}
