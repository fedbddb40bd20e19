use inarow::{GameResult, Link, Player, ReadError, Record, WinReason};
use wasm_bindgen::prelude::*;

use crate::{
    error::{Result, Thrown},
    game::encode_cell,
    rules,
};

#[wasm_bindgen(js_name = encodingLabel)]
pub fn encoding_label(file: &[u8]) -> String {
    inarow::encoding_label(file).to_owned()
}

/// What JavaScript needs of one game of a file. A whole record is too large to keep thousands of.
#[wasm_bindgen]
#[derive(Default)]
pub struct RawRecord {
    link: String,
    result: Option<GameResult>,
    notices: String,
    error: Option<Thrown>,
}

impl From<std::result::Result<Record, ReadError>> for RawRecord {
    fn from(read: std::result::Result<Record, ReadError>) -> Self {
        let record = match read {
            Ok(record) => record,
            Err(fault) => {
                return Self {
                    error: Some(Thrown::of(&fault)),
                    ..Self::default()
                };
            }
        };
        let skipped = record.skipped.iter().map(ToString::to_string);
        let notices: Vec<_> = skipped
            .chain(record.form.notice())
            .chain(record.inferred_rules())
            .collect();
        Self {
            link: Link::new(record.tree.main_line(), &[]).to_string(),
            result: record.tree.result().filter(|&it| it != GameResult::Void),
            notices: notices.join("\n"),
            error: None,
        }
    }
}

#[wasm_bindgen]
impl RawRecord {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, rules: &[i32]) -> Result<Self> {
        Ok(Ok(Record::parse_with(text, rules::decode(rules))?).into())
    }

    pub fn all(text: &str, rules: &[i32]) -> Vec<Self> {
        let records = Record::parse_all(text, rules::decode(rules));
        records.map(Self::from).collect()
    }

    /// Takes the reason why the game was refused.
    pub fn error(&mut self) -> Option<Thrown> {
        self.error.take()
    }

    /// The main line.
    pub fn link(&self) -> String {
        self.link.clone()
    }

    /// The winner, 0 for a draw, or nothing if the record has no result.
    pub fn winner(&self) -> Option<u8> {
        Some(self.result?.winner().map_or(0, Player::number))
    }

    /// How the game ended, if the record says.
    pub fn reason(&self) -> Option<String> {
        if self.result? == GameResult::AgreedDraw {
            return Some("agreement".into());
        }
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
        self.notices.clone()
    }

    fn by(&self) -> Option<WinReason> {
        match self.result? {
            GameResult::Win { by, .. } => Some(by),
            _ => None,
        }
    }
}
