//! Boards, moves and links as people post them, with no rules stated.
//!
//! Each kind is told by its structure, and rewritten for the reader of the plain form. What is
//! left out becomes spaces where it can, so that an error still points at the right place.

mod array;
mod board;
mod labels;
mod link;
mod moves;
mod strokes;

pub use self::array::Square;
pub(super) use self::board::grid;
pub(super) use self::link::{other_site, own_link};
use super::{Expected, ReadError, SyntaxError, SyntaxErrorKind};
use crate::game::{Game, GameTree};
use crate::rules::{PartialRules, Position, Rules};

/// The board or the moves in `text`, under the rules that they most likely have.
pub(super) fn read(text: &str) -> Result<GameTree, ReadError> {
    let text = &without_fences(text);
    if let Some(record) = moves::playok(text) {
        return record;
    }
    let board = || board(text).map(|game| GameTree::new(&game));
    let read = if moves::has_coordinates(text) {
        moves::coordinates(text).or_else(|error| board().map_err(|_: ReadError| error))
    } else {
        board().or_else(|error| match error {
            ReadError::Position(_) => Err(error),
            _ => moves::digits(text).unwrap_or(Err(error)),
        })
    };
    read.map_err(|error| {
        if is_other_format(text, &error) {
            ReadError::syntax(SyntaxErrorKind::NotARecord)
        } else {
            error
        }
    })
}

fn board(text: &str) -> Result<Game, ReadError> {
    let as_rack = |error| grid(text, Rules::CONNECT_FOUR.into()).map_err(|_| error);
    let grid = grid(text, PartialRules::default()).or_else(as_rack)?;
    // A few stray letters or dots would make a board too.
    if grid.cells.len() < Rules::TIC_TAC_TOE.area() {
        return Err(ReadError::syntax(SyntaxErrorKind::NotARecord));
    }
    if !board::is_usual(&grid) && has_several_boards(text) {
        return Err(ReadError::syntax(SyntaxErrorKind::SeveralBoards));
    }
    let position = Position::from_cells(grid.likely_rules()?, &grid.cells);
    Ok(Game::from_position(position.map_err(ReadError::Position)?))
}

/// Whether blank lines part it into whole boards, as in a program's log.
fn has_several_boards(text: &str) -> bool {
    let lines: Vec<_> = text.lines().collect();
    let parts = lines
        .split(|line| line.trim().is_empty())
        .filter(|part| part.len() > 1);
    let is_board = |part: &&[&str]| {
        grid(&part.join("\n"), PartialRules::default()).is_ok_and(|it| board::is_usual(&it))
    };
    parts.filter(is_board).count() > 1
}

/// Whether the text is better called unknown than a board or a list with a slip in it.
fn is_other_format(text: &str, error: &ReadError) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    let has_words = words.any(|word| word.chars().filter(|c| !"xoXO".contains(*c)).count() > 2);
    let ReadError::Syntax(SyntaxError { kind, .. }) = error else {
        return has_words && matches!(error, ReadError::Move { .. });
    };
    match kind {
        SyntaxErrorKind::NoCells | SyntaxErrorKind::NoSquare { cells: ..8 } => true,
        SyntaxErrorKind::Unexpected { expected, .. } => has_words || *expected == Expected::Move,
        _ => has_words,
    }
}

/// The text without the lines that make it a block of code in a chat.
fn without_fences(text: &str) -> String {
    let is_fence = |rest: &str| rest.chars().all(char::is_alphabetic);
    blank_lines(text, |line| {
        line.trim()
            .strip_prefix("```")
            .is_some_and(|rest| is_fence(rest) && !rest.contains(['X', 'O']))
    })
}

/// The text with spaces in place of some of its lines.
fn blank_lines(text: &str, is_noise: impl Fn(&str) -> bool) -> String {
    let blank = |line: &str| line.replace(|c| !matches!(c, '\n' | '\r'), " ");
    let lines = text.split_inclusive(['\n', '\r']);
    lines
        .map(|line| {
            if is_noise(line) {
                blank(line)
            } else {
                line.to_owned()
            }
        })
        .collect()
}

fn is_connect_four(rows: usize, cols: usize) -> bool {
    (rows, cols) == (Rules::CONNECT_FOUR.rows(), Rules::CONNECT_FOUR.cols())
}
