//! What crates/js/ts/element.ts calls. It is a program of its own, so the page has none of it.

#![allow(
    clippy::missing_errors_doc,
    reason = "only the package's own TypeScript calls this"
)]

use inarow::{Cell, Game, Level, Link, Rules};
use inarow_web::Element;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Function;

#[wasm_bindgen]
pub struct RawBoard(Element);

#[wasm_bindgen]
impl RawBoard {
    /// `on_choose` gets the row and the column that a person has chosen.
    #[wasm_bindgen(constructor)]
    pub fn new(root: web_sys::Element, on_choose: Function) -> Self {
        let on_choose =
            move |Cell { row, col }| _ = on_choose.call2(&JsValue::NULL, &row.into(), &col.into());
        Self(Element::new(root, on_choose.into()))
    }

    pub fn open(&mut self, link: &str) -> Result<(), JsError> {
        let Link { game, id, .. } = link.parse()?;
        if id.is_some() && game == Game::new(Rules::TIC_TAC_TOE) {
            return Err(JsError::new(
                "this address names a game in one browser's library: use the link from Share",
            ));
        }
        self.0.open(game);
        Ok(())
    }

    pub fn play(&mut self, row: usize, col: usize) -> Option<String> {
        self.0.play(Cell::new(row, col))
    }

    pub fn link(&self) -> String {
        self.0.link()
    }

    #[wasm_bindgen(js_name = toMove)]
    pub fn to_move(&self) -> Option<u8> {
        self.0.to_move().map(inarow::Player::number)
    }

    pub fn draw(&mut self, you: Option<u8>, is_readonly: bool, error: Option<String>) {
        self.0
            .draw(you.and_then(inarow::Player::new), is_readonly, error);
    }
}

/// A level as `bestMove` takes it.
#[wasm_bindgen(js_name = levelName)]
pub fn level_name(text: &str) -> Result<String, JsError> {
    Ok(text
        .trim()
        .to_ascii_lowercase()
        .parse::<Level>()?
        .to_string())
}

fn main() {}
