//! The values of moves and stones: `hh`, and in Connect6 also `j10`, `i9k9` and `IKKK`.

use super::LETTERS;
use crate::notation::{Expected, ReadError};
use crate::rules::{Cell, Rules, Variant};

/// Whether the value of a move is Little Golem's word for giving up.
pub(super) fn is_resignation(value: &str) -> bool {
    value.trim().eq_ignore_ascii_case("resign")
}

/// The points in the value of a move of Connect6, which may hold both stones of a turn.
pub(super) fn turn(value: &str) -> impl Iterator<Item = &str> {
    let value = value.trim();
    let is_second = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic();
    let middle = match value.as_bytes().windows(2).position(is_second) {
        Some(before) => before + 1,
        None if value.len() == 4 && value.bytes().all(|it| it.is_ascii_alphabetic()) => 2,
        None => value.len(),
    };
    let points: [&str; 2] = value.split_at(middle).into();
    (points.into_iter()).filter(move |it| !it.is_empty() && !is_resignation(value))
}

/// The cell of a point that stands at this byte `offset` of `text`. It may be off the board.
pub(super) fn point(
    text: &str,
    rules: Rules,
    point: &str,
    offset: usize,
) -> Result<Cell, ReadError> {
    let cell = by_letters(rules, point.trim()).or_else(|| by_coordinate(rules, point.trim()));
    cell.ok_or_else(|| ReadError::found(text, offset.min(text.len()), Expected::Point, point))
}

/// Capitals name the lines past the 26th, so a smaller board may use them for its own.
fn by_letters(rules: Rules, letters: &str) -> Option<Cell> {
    let alphabet = if rules.rows().max(rules.cols()) <= 26 {
        26
    } else {
        LETTERS.len()
    };
    let mut lines = letters.chars().map(|c| Some(LETTERS.find(c)? % alphabet));
    let (col, row) = (lines.next()??, lines.next()??);
    lines.next().is_none().then_some(Cell::new(row, col))
}

fn by_coordinate(rules: Rules, name: &str) -> Option<Cell> {
    let number = name.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    let is_coordinate =
        rules.variant() == Variant::Connect6 && number.bytes().all(|it| it.is_ascii_digit());
    let number = number.parse().ok().filter(|_| is_coordinate)?;
    let off_board = Cell::new(rules.rows(), rules.cols());
    Some(rules.named_cell(&name[..1], number).unwrap_or(off_board))
}
