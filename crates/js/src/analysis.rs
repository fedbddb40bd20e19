//! Analysis and review as JSON, with encoded cells and with scores in thousandths.

use inarow::analysis::{Analyzer, MoveValue, Outcome, Review, Value};
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    game::{RawGame, encode_cell},
    search::budget,
};

#[wasm_bindgen]
extern "C" {
    /// It is given the result so far, and must not use the engine.
    #[wasm_bindgen(typescript_type = "{ update(json: string): void }")]
    pub type Listener;
    #[wasm_bindgen(method)]
    fn update(this: &Listener, json: &str);
}

#[wasm_bindgen]
#[expect(
    clippy::needless_pass_by_value,
    reason = "wasm-bindgen cannot lend an option"
)]
pub fn analyze(
    game: &RawGame,
    top: f64,
    time_ms: Option<f64>,
    nodes: Option<f64>,
    listener: Option<Listener>,
) -> String {
    let on_update = &mut |moves: &[MoveValue]| {
        if let Some(listener) = &listener {
            listener.update(&write_moves(moves));
        }
    };
    write_moves(&Analyzer::new().analyze(
        &game.0,
        top as usize,
        &mut budget(time_ms, nodes),
        on_update,
    ))
}

#[wasm_bindgen]
#[expect(
    clippy::needless_pass_by_value,
    reason = "wasm-bindgen cannot lend an option"
)]
pub fn review(
    game: &RawGame,
    time_ms: Option<f64>,
    nodes: Option<f64>,
    listener: Option<Listener>,
) -> Result<String> {
    let on_update = &mut |review: &Review| {
        if let Some(listener) = &listener {
            listener.update(&write_review(review));
        }
    };
    Ok(write_review(&Analyzer::new().review(
        &game.0,
        &mut budget(time_ms, nodes),
        on_update,
    )?))
}

/// For each move `[verdict, outcome, moves, estimate, line]`, with -1 for no number.
fn write_moves(moves: &[MoveValue]) -> String {
    list(moves.iter().map(|it| {
        let (outcome, moves, estimate) = match it.value {
            Some(Value::Proved(Outcome::Win(moves))) => (r#""win""#, moves, -1),
            Some(Value::Proved(Outcome::Draw)) => (r#""draw""#, None, -1),
            Some(Value::Proved(Outcome::Loss(moves))) => (r#""loss""#, moves, -1),
            Some(estimate) => ("null", None, thousandths(estimate)),
            None => ("null", None, -1),
        };
        let moves = moves.map_or(-1, u32::cast_signed);
        let line = list(it.line.iter().map(|&cell| encode_cell(cell).to_string()));
        format!(r#"["{}",{outcome},{moves},{estimate},{line}]"#, it.verdict)
    }))
}

/// `[scores, mistakes]`, where a mistake is `[ply, better, proved]`.
fn write_review(review: &Review) -> String {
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
