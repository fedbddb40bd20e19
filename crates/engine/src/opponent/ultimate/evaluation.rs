//! What a position is worth to the mover: a weighted sum of features. A feature has one weight for
//! the empty board and one for the full board, and the empty squares say how these are mixed.

use super::chances::{Chances, ONE};
use super::weights::WEIGHTS;
use crate::opponent::score::MAX_EVALUATION;
use crate::solver::ultimate::board::{Board, SQUARES, sending_to};
use crate::solver::ultimate::grid::{FULL, Grid};

const OF_PLAYER: usize = 16;
const OF_TURN: usize = 8;
pub(super) const FEATURES: usize = 2 * OF_PLAYER + OF_TURN;

/// A feature of this size is worth its weight in points.
pub(super) const UNIT: i32 = 256;

const CORNERS: u16 = 0o505;
const EDGES: u16 = 0o252;
const CENTRE: u16 = 0o020;

#[inline]
pub(super) fn evaluate(board: &Board, chances: &Chances) -> i32 {
    let features = features(board, chances);
    let [early, late] = WEIGHTS.each_ref().map(|weights| {
        let terms = features.iter().zip(weights);
        let sum: i32 = terms
            .map(|(&feature, &weight)| i32::from(feature) * i32::from(weight))
            .sum();
        sum / UNIT
    });
    let score = late + (early - late) * board.empty().count_ones() as i32 / SQUARES as i32;
    // A player who can make no line of boards is not ahead, so a full board scores 0.
    let [most, least] = [0, 1].map(|side| {
        if features[side * OF_PLAYER] == 0 {
            MAX_EVALUATION
        } else {
            0
        }
    });
    score.clamp(-least, most)
}

/// Those of the mover, then those of the other player, and then those of the turn.
#[inline]
pub(super) fn features(board: &Board, chances: &Chances) -> [i16; FEATURES] {
    let (mover, waiter) = (board.mover & 1, !board.mover & 1);
    let mut features = [0; FEATURES];
    let mut put = |start: usize, values: &[i32]| {
        for (feature, &value) in features[start..].iter_mut().zip(values) {
            *feature = value as i16;
        }
    };
    put(0, &of_player(board, mover, chances.of(mover)));
    put(OF_PLAYER, &of_player(board, waiter, chances.of(waiter)));
    put(2 * OF_PLAYER, &of_turn(board));
    features
}

/// The chance of each line of boards, where a certainty is about four [`UNIT`]s: the four sides, the two middle
/// lines and the two diagonals.
#[inline]
fn lines([nw, n, ne, w, centre, e, sw, s, se]: [i32; 9]) -> [i32; 8] {
    let sides = [nw * n * ne, sw * s * se, nw * w * sw, ne * e * se];
    let [top, bottom, left, right] = sides;
    let [row, column, falling, rising] = [w * e, n * s, nw * se, ne * sw].map(|ends| ends * centre);
    [top, bottom, left, right, row, column, falling, rising].map(|product| product >> 14)
}

#[inline]
fn of_player(board: &Board, player: usize, chances: [i32; 9]) -> [i32; OF_PLAYER] {
    let (won, lines_now) = (board.won[player], lines(chances));
    let (best, all) = (
        lines_now.into_iter().fold(0, i32::max),
        lines_now.iter().sum::<i32>(),
    );
    // What the player would gain by winning the board that is to be played.
    let stake = board.named().map_or(0, |small| {
        let if_won = std::array::from_fn(|other| if other == small { ONE } else { chances[other] });
        lines(if_won).iter().sum::<i32>() - all
    });
    [
        flag(best == 0),
        best,
        (all * UNIT).cast_unsigned().isqrt().cast_signed(),
        lines_now[..4].iter().sum(),
        lines_now[4] + lines_now[5],
        lines_now[6] + lines_now[7],
        chances.iter().sum(),
        count(won & CORNERS),
        count(won & EDGES),
        count(won & CENTRE),
        count(board.threatened[player]),
        count(Grid::of(won).completing & board.open),
        count(board.deciding(player)),
        stake,
        if board.can_capture() { stake } else { 0 },
        if board.named().is_none() { all } else { 0 },
    ]
}

#[inline]
fn of_turn(board: &Board) -> [i32; OF_TURN] {
    let (waiter, moves) = (!board.mover & 1, board.moves());
    let avoiding = |boards| (moves & !sending_to(FULL & !board.open | boards)).count_ones() as i32;
    // A quiet move lets the other player win no board, and a safe one not the game.
    let (quiet, safe) = (
        avoiding(board.threatened[waiter]),
        avoiding(board.deciding(waiter)),
    );
    let is_in_danger = board.deciding(waiter) != 0;
    [
        UNIT,
        flag(board.named().is_none()),
        flag(board.can_capture()),
        quiet.min(4) * UNIT / 4,
        flag(quiet == 0),
        flag(is_in_danger && safe == 0),
        flag(is_in_danger && safe == 1),
        flag(is_in_danger && safe == 2),
    ]
}

fn flag(is_so: bool) -> i32 {
    i32::from(is_so) * UNIT
}

fn count(boards: u16) -> i32 {
    boards.count_ones() as i32 * UNIT
}
