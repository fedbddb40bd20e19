//! Analysis and review as JSON, with encoded cells and with scores in thousandths.

use std::fmt::Write;

use inarow::analysis::{MoveValue, Outcome, Review, Value};

use crate::game::encode_cell;

/// For each move `[verdict, outcome, moves, estimate, line]`, with -1 for no number.
pub fn write_moves(moves: &[MoveValue]) -> String {
    // There may be 10,000, and the time limit has passed, so all go into one string.
    let mut json = String::from("[");
    for (place, it) in moves.iter().enumerate() {
        let (outcome, moves, estimate) = match it.value {
            Some(Value::Proved(Outcome::Win(moves))) => (r#""win""#, moves, -1),
            Some(Value::Proved(Outcome::Draw)) => (r#""draw""#, None, -1),
            Some(Value::Proved(Outcome::Loss(moves))) => (r#""loss""#, moves, -1),
            Some(estimate) => ("null", None, thousandths(estimate)),
            None => ("null", None, -1),
        };
        let moves = moves.map_or(-1, u32::cast_signed);
        _ = write!(
            json,
            r#"{}["{}",{outcome},{moves},{estimate},["#,
            comma(place),
            it.verdict
        );
        for (place, &cell) in it.line.iter().enumerate() {
            _ = write!(json, "{}{}", comma(place), encode_cell(cell));
        }
        json += "]]";
    }
    json + "]"
}

fn comma(place: usize) -> &'static str {
    if place == 0 { "" } else { "," }
}

/// `[scores, mistakes]`, where a mistake is `[ply, better, proved]`.
pub fn write_review(review: &Review) -> String {
    let scores = review
        .values
        .iter()
        .map(|&value| thousandths(value).to_string());
    let mistakes = review
        .mistakes
        .iter()
        .map(|it| format!("[{},{},{}]", it.ply, encode_cell(it.better), it.is_proved()));
    format!("[{},{}]", list(scores), list(mistakes))
}

/// Writing a fraction would take many kilobytes of WebAssembly.
fn thousandths(value: Value) -> i32 {
    (value.expected_score() * 1000.0).round() as i32
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}
