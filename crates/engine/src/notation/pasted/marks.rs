//! Which symbols are whose marks.

use super::layout::Layout;
use super::sheet::Sheet;
use super::tokens::{STROKES, has, only};
use crate::notation::{Expected, Grid, ReadError, SyntaxErrorKind};
use crate::rules::{PartialRules, Player};

/// The players' symbols in their order, where `m` is -1. A board keeps to one of these codes, and
/// has one more symbol for its empty cells.
const CODES: &str = "XO kw BW RY RB YB 12 1m 01 X0 XOTSRPHA X0TSRPHA";
const EMPTY: &str = ".0kwBE";

/// The cells of a layout whose rows have one length.
pub(super) fn grid(sheet: &Sheet, layout: &Layout, given: PartialRules) -> Result<Grid, ReadError> {
    let all: String = layout.rows.iter().map(|it| &it.0[..]).collect();
    let is_indexed = (has(&all, "XO") || layout.is_spaced) && all.len() > 3 && is_indexed(&all);
    let is_empty =
        |it| " *".contains(it) || STROKES.contains(&it) || is_indexed && !"XO".contains(it);
    let (has_stars, all) = (
        has(&all, "*") && has(&all, "."),
        &all.replace(is_empty, "."),
    );
    let place = |set: &str| {
        let row = layout.rows.iter().find(|it| has(&it.0, set));
        sheet.find(&set.replace('m', "-"), row.unwrap_or(&layout.rows[0]).1)
    };
    if has(all, "0") && has(all, "O") && !sheet.has_lists && (!layout.is_spaced || has(all, ".")) {
        let kind = SyntaxErrorKind::AmbiguousZero;
        return Err(ReadError::syntax_at(sheet.text, place("0"), kind));
    }

    // Where O has nobody to play against, a star may be a stone.
    if has_stars && has(all, "O") && !has(all, "X") {
        return Err(ReadError::unexpected(
            sheet.text,
            place("*"),
            Expected::Cell,
        ));
    }

    let others = |code: &str| all.replace(|it| code.contains(it), "");
    let fits = |code: &&str| {
        let others = others(code);
        let is_one = only(&others, others.get(..1).unwrap_or("")) && only(&others, EMPTY);
        match *code {
            "RY" | "RB" if given.players > Some(2) => false,
            // In a drawing, a lone 0 is O and no program's first player.
            "01" if sheet.has_lists => only(&others, "."),
            "01" => only(&others, ".") && has(all, ".") && has(all, "1"),
            "XO" | "12" | "1m" if has(all, &code[1..]) => {
                is_one || sheet.has_lists && only(&others, ".0B")
            }
            "X0" | "X0TSRPHA" | "XOTSRPHA" => only(&others, "."),
            _ => is_one,
        }
    };
    let count = |mark: &str| all.matches(mark).count();
    let takes_turns = |code: &&str| count(&code[..1]).abs_diff(count(&code[1..2])) <= 1;
    let mut fitting = CODES.split(' ').filter(fits);
    let Some(code) = fitting.clone().find(takes_turns).or(fitting.next()) else {
        let odd = CODES
            .split(' ')
            .map(|code| others(code).replace(['.', '0'], ""));
        let odd = odd.min_by_key(String::len).filter(|it| !it.is_empty());
        let offset = place(odd.as_deref().unwrap_or("0"));
        return Err(ReadError::unexpected(sheet.text, offset, Expected::Cell));
    };
    let player = |code: &str, symbol: char| code.find(symbol).map(Player::from_index);
    let cells = all.chars().map(|it| player(code, it)).collect();
    let mut grid = Grid::new(layout.rows.len(), layout.rows[0].0.len(), cells);
    grid.has_discs = code.starts_with(['R', 'Y']);
    grid.mover = sheet
        .mover()
        .and_then(|it| ["12", code, "kw"].iter().find_map(|code| player(code, it)));
    Ok(grid)
}

/// Whether each empty cell shows its own number, from 0 or 1.
fn is_indexed(cells: &str) -> bool {
    let is_at = |(it, index): (char, u32)| {
        "XO".contains(it) || it.to_digit(20) == Some(index.min(10 + index % 10))
    };
    (0..2).any(|first| cells.chars().zip(first..).all(is_at))
}
