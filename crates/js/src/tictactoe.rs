//! The n×n judge. A refused move gives -1, and `refusal` then says why: returning a `Result` to
//! JavaScript costs more than the move itself.

use std::cell::{Cell as Slot, RefCell};

use inarow::{Cell, MoveError, Player, TicTacToe};
use wasm_bindgen::prelude::*;

use crate::error::{Result, Thrown};

thread_local! {
    static REFUSAL: Slot<MoveError> = const { Slot::new(MoveError::GameOver) };
    static WORDS: RefCell<[u32; 16]> = const { RefCell::new([0; 16]) };
}

#[wasm_bindgen]
pub fn refusal() -> Thrown {
    Thrown::of(&REFUSAL.get())
}

/// Checks a board's size, and gives the words that each row needs to record its taken cells.
#[wasm_bindgen(js_name = takenWords)]
pub fn taken_words(n: usize, players: usize) -> Result<usize> {
    Ok(TicTacToe::taken_words(n, players)?)
}

/// The sum of a line of `n` distinct cells. A key is the bits of a random number.
#[wasm_bindgen(js_name = fullSum)]
pub fn full_sum(n: usize, key: f64) -> u64 {
    TicTacToe::full_sum(n, key.to_bits())
}

/// Where a move finds its words, and leaves them.
#[wasm_bindgen(js_name = wordsAddress)]
pub fn words_address() -> *const u32 {
    WORDS.with(RefCell::as_ptr).cast_const().cast()
}

/// [`TicTacToe::mark_words`]. It returns the winner or 0.
#[wasm_bindgen(js_name = markWords)]
pub fn mark_words(n: usize, players: u8, key: f64, row: usize, col: usize, player: i32) -> i32 {
    let (cell, key) = (Cell::new(row, col), key.to_bits());
    report(match seated(player) {
        Ok(player) => WORDS
            .with_borrow_mut(|words| TicTacToe::mark_words(n, players, key, words, cell, player)),
        Err(reason) => Err(reason),
    })
}

#[wasm_bindgen(js_name = gameOver)]
pub fn game_over() -> Thrown {
    Thrown::of(&MoveError::GameOver)
}

/// A board for as long as a list of moves takes.
#[wasm_bindgen]
pub struct RawTicTacToe(TicTacToe);

#[wasm_bindgen]
impl RawTicTacToe {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize, players: usize, key: f64) -> Result<Self> {
        Ok(Self(TicTacToe::with_key(n, players, key.to_bits())?))
    }

    pub fn mark(&mut self, row: usize, col: usize, player: i32) -> i32 {
        report(seated(player).and_then(|player| self.0.mark(Cell::new(row, col), player)))
    }

    /// Marks moves of three numbers each, and returns how many came before the first refusal.
    #[wasm_bindgen(js_name = markAll)]
    pub fn mark_all(&mut self, moves: &[u32], results: &mut [u8]) -> usize {
        let (moves, _) = moves.as_chunks();
        self.0.mark_all(moves, results).map_or_else(
            |(index, reason)| {
                REFUSAL.set(reason);
                index
            },
            |()| moves.len(),
        )
    }
}

fn report(judged: std::result::Result<Option<Player>, MoveError>) -> i32 {
    match judged {
        Ok(winner) => winner.map_or(0, Player::number).into(),
        Err(reason) => {
            REFUSAL.set(reason);
            -1
        }
    }
}

fn seated(number: i32) -> std::result::Result<Player, MoveError> {
    u8::try_from(number)
        .ok()
        .and_then(Player::new)
        .ok_or(MoveError::NoSuchPlayer)
}
