use inarow::{
    Player,
    tiles::{self, Tile},
};
use wasm_bindgen::prelude::*;

use crate::error::Result;

/// Checks a tile, and writes it as a hand holds it.
#[wasm_bindgen(js_name = numberedTile)]
pub fn numbered_tile(number: i64) -> Result<String> {
    Ok(Tile::from_number(number)?.to_string())
}

/// Checks a tile, and writes it as a hand holds it.
#[wasm_bindgen(js_name = letteredTile)]
pub fn lettered_tile(face: &str) -> Result<String> {
    Ok(Tile::from_face(face)?.to_string())
}

#[wasm_bindgen]
pub fn winner(a: &str, b: &str) -> Result<u8> {
    Ok(tiles::winner(&a.parse()?, &b.parse()?).map_or(0, Player::number))
}
