//! The WebAssembly exports behind the npm package. They convert arguments and results, and hold
//! no rules. The package's public classes, in `ts/`, check JavaScript's types and call these.

#![cfg(target_arch = "wasm32")]

mod analysis;
mod clock;
mod enumerate;
mod error;
mod game;
mod record;
mod rules;
mod search;
mod tictactoe;
mod tiles;

#[cfg(test)]
mod tests;

use wasm_bindgen::prelude::*;

/// The most bytes of text that the engine reads.
#[wasm_bindgen(js_name = textLimit)]
pub fn text_limit() -> usize {
    inarow::limits::TEXT_BYTES
}

/// The most rows or columns of a game.
#[wasm_bindgen(js_name = sideLimit)]
pub fn side_limit() -> usize {
    inarow::limits::SIDE
}
