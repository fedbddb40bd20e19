use std::fmt::Write;

use inarow::{
    Game, Player,
    enumerate::{self, Counts, Games},
};
use wasm_bindgen::prelude::*;

use crate::{error::Result, rules};

#[wasm_bindgen]
pub struct RawGames(Games);

#[wasm_bindgen]
impl RawGames {
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &[i32]) -> Result<Self> {
        Ok(Self(enumerate::games(rules::decode(rules).resolve()?)?))
    }

    /// The next games, each as its moves, board and winner with a space after each; nothing at the
    /// end. A string is costly to hand to JavaScript, so one holds many games.
    #[wasm_bindgen(js_name = nextBatch)]
    pub fn next_batch(&mut self) -> String {
        const BATCH_BYTES: usize = 4096;
        let mut batch = String::new();
        while batch.len() < BATCH_BYTES
            && let Some(game) = self.0.next()
        {
            let winner = game.winner.map_or('D', Player::letter);
            _ = write!(batch, "{} {} {winner} ", game.moves, game.board);
        }
        batch
    }
}

/// The six counts, split by spaces.
#[wasm_bindgen(js_name = countGames)]
pub fn count_games(rules: &[i32]) -> Result<String> {
    let Counts {
        games,
        x_wins,
        o_wins,
        draws,
        positions,
        final_boards,
        ..
    } = enumerate::count(&Game::new(rules::decode(rules).resolve()?))?;
    Ok(format!(
        "{games} {x_wins} {o_wins} {draws} {positions} {final_boards}"
    ))
}
