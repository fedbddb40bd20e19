//! Moves chosen without a search: the `medium` level, and every level's fallback.

use std::collections::BinaryHeap;

use super::windows::Windows;
use super::{connect6, trial};
use crate::rules::{FastPaths, Player, Tactics};
use crate::search::Random;

/// For `medium`, a move will do if it has this percentage of the best one's urgency.
const CARE: i64 = 85;
/// The same under gravity. With few moves to choose from, urgency alone plays so well that more
/// care would leave too wide a gap for the levels below.
const DROP_CARE: i64 = 45;

/// The cells on which `player` could complete a line, if it were to move.
pub(super) fn threats(board: &Windows, player: Player) -> Vec<usize> {
    if !board.total(player).wins() {
        return Vec::new();
    }
    let cells = board.board().playable();
    cells
        .filter(|&cell| board.worth(cell, player).wins() && board.board().accepts(cell, player))
        .collect()
}

/// The mover's moves that win, or begin a win, in this turn.
pub(super) fn wins(board: &Windows) -> Vec<usize> {
    if tactics(board) == Some(Tactics::Pair) {
        connect6::wins(board)
    } else {
        threats(board, board.mover())
    }
}

fn tactics(board: &Windows) -> Option<Tactics> {
    FastPaths::of(board.rules()).tactics
}

/// The mover's legal moves that stop every threat of `player`, or failing that, one of them.
pub(super) fn blocks(board: &Windows, player: Player) -> Vec<usize> {
    if tactics(board) == Some(Tactics::Pair) {
        return connect6::blocks(board);
    }
    let mut threats = threats(board, player);
    let blocks: Vec<_> = board
        .board()
        .blocks(threats.iter().copied(), player)
        .collect();
    threats.retain(|&cell| board.board().accepts(cell, board.mover()));
    if blocks.is_empty() { threats } else { blocks }
}

/// A win, or else a block of the next player's win. No other move can do better.
/// There is none if a threat can be blocked in two ways, as in Caro.
pub(super) fn forced_move(board: &Windows, random: &mut Random) -> Option<usize> {
    if tactics(board).is_none() {
        return trial::winning_move(&mut board.position().clone());
    }
    random.pick(&wins(board)).or_else(|| {
        let rival = board.next();
        let has_choice = if tactics(board) == Some(Tactics::Pair) {
            connect6::full_blocks(board).len() > 1
        } else {
            let mut full_blocks = board.board().blocks(threats(board, rival), rival);
            full_blocks.nth(1).is_some()
        };
        random.pick(&blocks(board, rival)).filter(|_| !has_choice)
    })
}

/// Takes a win, blocks the win of whoever would get there first, and otherwise plays where most
/// lines meet. It does not look ahead, so a fork beats it.
pub(super) fn medium_move(board: &Windows, random: &mut Random) -> Option<usize> {
    if tactics(board).is_none() {
        return trial::choose(board, 100, random);
    }
    let (mut player, mut moves) = (board.mover(), wins(board));
    for _ in 0..board.position().remaining() {
        if let Some(cell) = random.pick(&moves) {
            return Some(cell);
        }
        player = board.position().after(player);
        moves = blocks(board, player);
        // Blocking a later player is no use if it lets the next one win on top.
        moves.retain(|&cell| player == board.next() || board.urgency(cell) > 0);
    }
    let care = if board.rules().gravity() {
        DROP_CARE
    } else {
        CARE
    };
    pick_near_best(&ranked(board, &appeal(board), 5, random), care, random)
}

/// How good a move looks that neither wins nor blocks. In Connect6 a line that lacks two stones is
/// a threat already, and gains little from another.
pub(super) fn appeal(board: &Windows) -> impl Fn(usize) -> i32 {
    let has_pairs = tactics(board) == Some(Tactics::Pair);
    move |cell| {
        let is_wasted = has_pairs && board.worth(cell, board.mover()).threatens();
        if is_wasted { 1 } else { board.urgency(cell) }
    }
}

/// The `count` most urgent legal moves, most urgent first.
pub(super) fn urgent_moves(board: &Windows, count: usize, random: &mut Random) -> Vec<usize> {
    let moves = ranked(board, &|cell| board.urgency(cell), count, random);
    moves.into_iter().map(|(_, cell)| cell).collect()
}

/// The `count` legal moves of the highest `value`, with their values. Ties go to the more central
/// move, and then by chance.
pub(super) fn ranked(
    board: &Windows,
    value: &dyn Fn(usize) -> i32,
    count: usize,
    random: &mut Random,
) -> Vec<(i32, usize)> {
    if board.position().is_over() {
        return Vec::new();
    }
    let keys = board.board().playable().map(|number| {
        let distance = board.rules().distance_from_centre(number);
        let tie_break = (255 - distance) << 8 | random.below(256);
        (value(number) as u64) << 32 | (tie_break << 16 | number) as u64
    });
    let mut heap: BinaryHeap<u64> = keys.collect();
    std::iter::from_fn(|| heap.pop())
        .map(|key| ((key >> 32) as i32, usize::from(key as u16)))
        .filter(|&(_, cell)| board.position().is_legal(cell))
        .take(count)
        .collect()
}

/// Any of the `ranked` moves that has at least `percent` of the first one's value.
pub(super) fn pick_near_best(
    ranked: &[(i32, usize)],
    percent: i64,
    random: &mut Random,
) -> Option<usize> {
    let floor = i64::from(ranked.first()?.0) * percent;
    let near = ranked.partition_point(|&(value, _)| i64::from(value) * 100 >= floor);
    random.pick(&ranked[..near]).map(|(_, cell)| cell)
}
