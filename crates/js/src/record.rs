use inarow::{GameResult, Player, Record, WinReason};
use wasm_bindgen::prelude::*;

use crate::{error::Result, game::encode_cell};

#[wasm_bindgen]
pub struct RawRecord(Record);

#[wasm_bindgen]
impl RawRecord {
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8]) -> Result<Self> {
        Ok(Self(Record::read(file)?))
    }

    /// The winner, 0 for a draw, or nothing if the record has no result.
    pub fn winner(&self) -> Option<u8> {
        Some(self.0.tree.result()?.winner().map_or(0, Player::number))
    }

    /// How the game was won, if the record says.
    pub fn reason(&self) -> Option<String> {
        Some(match self.by()? {
            WinReason::Line => "line".into(),
            WinReason::Foul(_, foul) => foul.to_string(),
            WinReason::Resignation => "resignation".into(),
            WinReason::Time => "time".into(),
            WinReason::Forfeit => "forfeit".into(),
            _ => return None,
        })
    }

    #[wasm_bindgen(js_name = forbiddenMove)]
    pub fn forbidden_move(&self) -> Option<u16> {
        match self.by()? {
            WinReason::Foul(cell, _) => Some(encode_cell(cell)),
            _ => None,
        }
    }

    /// One on each line.
    pub fn notices(&self) -> String {
        let skipped = self.0.skipped.iter().map(ToString::to_string);
        skipped
            .chain(self.0.form.notice())
            .chain(self.0.inferred_rules())
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn by(&self) -> Option<WinReason> {
        match self.0.tree.result()? {
            GameResult::Win { by, .. } => Some(by),
            _ => None,
        }
    }
}
