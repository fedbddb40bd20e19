//! Piskvork's records: a header, one `x,y[,ms]` a line from 1 at the top left, then other lines.

use std::fmt::Write;

use super::record::{FIVE, Lost};
use super::{ReadError, Record};
use crate::game::Game;
use crate::rules::{Cell, MoveError, Rules};

const HEADER: &str = "Piskvorky";

pub(super) fn has_header(text: &str) -> bool {
    lines(text)
        .next()
        .is_some_and(|(_, line)| after_header_word(line).is_some())
}

pub(super) fn read(text: &str) -> Result<Record, ReadError> {
    let mut lines = lines(text).peekable();
    let (offset, header) = lines.next().unwrap_or_default();
    let bad_header = || {
        ReadError::syntax_at(
            text,
            offset,
            "expected a header like \"Piskvorky 15x15, 8:8, 0\"",
        )
    };
    let (cols, rows) = size(header).ok_or_else(bad_header)?;
    let mut record = Record::bare(Game::new(Rules::new(rows, cols, FIVE)?));

    let bad_move = |offset| ReadError::syntax_at(text, offset, "expected a move like \"8,8,0\"");
    while let Some((offset, line)) = lines.next_if(|&(_, line)| looks_like_move(line)) {
        let (x, y) = coordinates(line).ok_or_else(|| bad_move(offset))?;
        let cell = y
            .checked_sub(1)
            .zip(x.checked_sub(1))
            .map(|(row, col)| Cell::new(row, col));
        record
            .game
            .play_written(cell.ok_or(MoveError::OutOfBounds), line)?;
    }

    // A move among the closing lines means that the first of them was a damaged move.
    if let Some(&(offset, _)) = lines.peek()
        && lines.clone().any(|(_, line)| coordinates(line).is_some())
    {
        return Err(bad_move(offset));
    }
    let mut names = lines
        .map(|(_, line)| line)
        .take_while(|line| line.parse::<i32>().is_err());
    if let (Some(x), Some(o)) = (names.next(), names.next()) {
        record.names = [Some(x.into()), Some(o.into())];
    }
    Ok(record)
}

pub(super) fn write(game: &Game) -> Result<String, Lost> {
    let rules = game.rules();
    if rules.exact() {
        return Err("the exact rule");
    }
    if game.start().marks() > 0 {
        return Err("a starting board");
    }
    let (cols, rows) = (rules.cols(), rules.rows());
    let mut text = format!(
        "{HEADER} {cols}x{rows}, {}:{}, 0\n",
        cols / 2 + 1,
        rows / 2 + 1
    );
    for cell in game.history() {
        _ = writeln!(text, "{},{},0", cell.col + 1, cell.row + 1);
    }
    Ok(text + "-1\n")
}

/// The trimmed lines that are not blank, with their byte offsets.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let with_offset = |offset: &mut usize, line| {
        let start = *offset;
        *offset += str::len(line);
        Some((start, str::trim(line)))
    };
    text.split_inclusive(['\n', '\r'])
        .scan(0, with_offset)
        .filter(|(_, line)| !line.is_empty())
}

fn after_header_word(line: &str) -> Option<&str> {
    let (word, rest) = line
        .trim_start_matches('"')
        .split_at_checked(HEADER.len())?;
    word.eq_ignore_ascii_case(HEADER).then_some(rest)
}

/// The width and height in a header.
fn size(header: &str) -> Option<(usize, usize)> {
    let size = fields(after_header_word(header)?).next()?;
    let (width, height) = size.split_once(['x', 'X', '×'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';', '\t'])
        .map(|field| field.trim().trim_matches('"'))
}

/// Closing lines hold names, a single number, or a number and a word (`1,Freestyle`).
fn looks_like_move(line: &str) -> bool {
    let is_number = |field: &str| field.parse::<i64>().is_ok();
    let is_word = |field: &str| field.len() > 1 && field.chars().all(char::is_alphabetic);
    let mut fields = line
        .split([',', ';', '\t', ' '])
        .filter(|field| !field.is_empty())
        .map(|field| field.trim_matches('"'));
    match (fields.next(), fields.next()) {
        (Some(first), Some(second)) if is_number(first) => {
            !is_word(second) || fields.next().is_some_and(is_number)
        }
        (Some(_), Some(second)) => is_number(second) && line.contains(','),
        (Some(first), None) => {
            is_number(first) && line.ends_with(',') && !matches!(first, "-1" | "0")
        }
        _ => false,
    }
}

fn coordinates(line: &str) -> Option<(usize, usize)> {
    let mut numbers = fields(line).map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}
