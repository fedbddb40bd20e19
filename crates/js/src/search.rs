use inarow::{
    opponent::Opponent,
    search::{Budget, Solver},
};
use wasm_bindgen::prelude::*;

use crate::{
    clock,
    error::Result,
    game::{RawGame, encode_cell},
};

/// The verdict, then a space and the encoded move if there is one.
#[wasm_bindgen]
pub fn solve(game: &RawGame, time_ms: Option<f64>, nodes: Option<f64>) -> Result<String> {
    let solution = Solver::new().solve(&game.0, &mut budget(time_ms, nodes))?;
    Ok(match solution.best {
        Some(cell) => format!("{} {}", solution.verdict, encode_cell(cell)),
        None => solution.verdict.to_string(),
    })
}

#[wasm_bindgen(js_name = bestMove)]
pub fn best_move(
    game: &RawGame,
    level: &str,
    seed: u64,
    time_ms: Option<f64>,
    nodes: Option<f64>,
) -> Result<u16> {
    let cell =
        Opponent::new().best_move(&game.0, level.parse()?, seed, &mut budget(time_ms, nodes))?;
    Ok(encode_cell(cell))
}

pub fn budget(time_ms: Option<f64>, nodes: Option<f64>) -> Budget<'static> {
    let mut budget = Budget::unlimited();
    if let Some(time_ms) = time_ms {
        clock::reset();
        budget = budget.with_time(clock::duration(time_ms), &clock::read);
    }
    if let Some(nodes) = nodes {
        budget = budget.with_nodes(nodes as u64);
    }
    budget
}
