//! Moves chosen without a search: the `easy` and `medium` levels, and every level's fallback.

use std::collections::BinaryHeap;

use super::windows::Windows;
use crate::search::Random;

/// `easy` notices this many threats in a hundred: enough to seem awake, and few enough that a
/// child who keeps attacking soon gets through.
const EASY_BLOCKS_PERCENT: usize = 55;

/// The legal moves that complete a line for `player`.
pub(super) fn winning_moves(board: &Windows, player: usize) -> Vec<usize> {
    if !board.total(player).wins() {
        return Vec::new();
    }
    let mut moves = board.legal_moves();
    moves.retain(|&cell| board.worth(cell, player).wins());
    moves
}

/// A win, or else a block of the next player's win. No other move can do better, under any rules:
/// a mark elsewhere neither wins nor takes the next player's line away.
pub(super) fn forced_move(board: &Windows, random: &mut Random) -> Option<usize> {
    let mover = board.mover();
    [mover, board.after(mover)]
        .into_iter()
        .find_map(|player| random.pick(&winning_moves(board, player)))
}

/// Takes a win, but overlooks many threats, and otherwise thinks mostly of its own lines.
pub(super) fn easy_move(board: &Windows, random: &mut Random) -> Option<usize> {
    let mover = board.mover();
    let awake = random.below(100) < EASY_BLOCKS_PERCENT;
    if (awake || !winning_moves(board, mover).is_empty())
        && let Some(cell) = forced_move(board, random)
    {
        return Some(cell);
    }
    // Others' lines draw it toward the action, but the cap hides how dangerous they are.
    let appeal = |cell| {
        let others = (0..=board.players()).filter(|&owner| owner != mover);
        let company: i32 = others
            .map(|owner| board.worth(cell, owner).weight().min(300))
            .sum();
        board.worth(cell, mover).weight() + company
    };
    pick_near_best(&ranked(board, &appeal, 5, random), 40, random)
}

/// Takes a win, blocks the win of whoever would get there first, and otherwise plays where most
/// lines meet. It does not look ahead, so a fork beats it.
pub(super) fn medium_move(board: &Windows, random: &mut Random) -> Option<usize> {
    let mut player = board.mover();
    for _ in 0..board.players() {
        let mut moves = winning_moves(board, player);
        // Blocking a later player is no use if it lets the next one win on top.
        if player != board.mover() && player != board.after(board.mover()) {
            moves.retain(|&cell| board.urgency(cell) > 0);
        }
        if let Some(cell) = random.pick(&moves) {
            return Some(cell);
        }
        player = board.after(player);
    }
    pick_near_best(
        &ranked(board, &|cell| board.urgency(cell), 5, random),
        85,
        random,
    )
}

/// The `count` most urgent legal moves, most urgent first.
pub(super) fn urgent_moves(board: &Windows, count: usize, random: &mut Random) -> Vec<usize> {
    let moves = ranked(board, &|cell| board.urgency(cell), count, random);
    moves.into_iter().map(|(_, cell)| cell).collect()
}

/// The `count` legal moves of the highest `value`, with their values. Ties go to the more central
/// move, and then by chance.
fn ranked(
    board: &Windows,
    value: &dyn Fn(usize) -> i32,
    count: usize,
    random: &mut Random,
) -> Vec<(i32, usize)> {
    let (rows, cols) = (board.rules().rows(), board.rules().cols());
    let keys = board.legal_moves().into_iter().map(|number| {
        let cell = board.cell(number);
        let distance = (2 * cell.row + 1).abs_diff(rows) + (2 * cell.col + 1).abs_diff(cols);
        let tie_break = (255 - distance) << 8 | random.below(256);
        (value(number) as u64) << 32 | (tie_break << 16 | number) as u64
    });
    let mut heap: BinaryHeap<u64> = keys.collect();
    let best = std::iter::from_fn(|| heap.pop()).take(count);
    best.map(|key| ((key >> 32) as i32, usize::from(key as u16)))
        .collect()
}

/// Any of the `ranked` moves that has at least `percent` of the first one's value.
fn pick_near_best(ranked: &[(i32, usize)], percent: i64, random: &mut Random) -> Option<usize> {
    let floor = i64::from(ranked.first()?.0) * percent;
    let near = ranked.partition_point(|&(value, _)| i64::from(value) * 100 >= floor);
    random.pick(&ranked[..near]).map(|(_, cell)| cell)
}
