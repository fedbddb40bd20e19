//! Tells Go from Gomoku. `GM[1]` means Go and is the default, but Gomoku is often saved with it.

use super::syntax::{Property, last};
use crate::game::{GameResult, WinReason};
use crate::notation::{ReadError, Record};

const SIZES: [&str; 3] = ["9", "13", "19"];

/// Komi, handicap and territory.
const PROPERTIES: [&str; 4] = ["KM", "HA", "TB", "TW"];

const RULESETS: [&str; 11] = [
    "aga", "bga", "chinese", "cn", "french", "goe", "ing", "japanese", "jp", "korean", "nz",
];

/// Whether the game with this main line is Go, given how it reads as Gomoku.
pub(super) fn is_go(main_line: &[&Property], as_gomoku: &Result<Record, ReadError>) -> bool {
    let value = |name| last(main_line, name).map(|property| property.value.trim());
    let margin = value("RE").and_then(|result| result.split_once('+'));
    let is_scored =
        margin.is_some_and(|(_, by)| by.trim().starts_with(|c: char| c.is_ascii_digit()));
    let has_ruleset = value("RU").is_some_and(|name| {
        let mut words = name.split(|c: char| !c.is_alphabetic());
        words.any(|word| RULESETS.iter().any(|it| it.eq_ignore_ascii_case(word)))
    });
    let is_set_up_for_go = value("SZ").is_none_or(|size| SIZES.contains(&size))
        && (has_ruleset || PROPERTIES.iter().any(|&name| value(name).is_some()));
    // An editor for Go gives every file a komi and a ruleset.
    let is_gomoku = match as_gomoku {
        Ok(record) => !record.rules_are_inferred || ends_in_line(record),
        Err(ReadError::Ambiguous(readings)) => readings.iter().any(ends_in_line),
        Err(_) => false,
    };
    value("GM").is_none_or(|game| game == "1") && (is_scored || is_set_up_for_go && !is_gomoku)
}

fn ends_in_line(record: &Record) -> bool {
    matches!(
        record.tree.result(),
        Some(GameResult::Win {
            by: WinReason::Line,
            ..
        })
    )
}
