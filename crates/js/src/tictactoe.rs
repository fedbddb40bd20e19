//! The n×n judge. A refused move gives -1, and `refusal` then says why: returning a `Result` to
//! JavaScript costs more than the move itself.

use std::cell::Cell as Slot;

use inarow::{Cell, MoveError, Player, TicTacToe};
use wasm_bindgen::prelude::*;

use crate::error::{Result, Thrown};

thread_local! {
    static REFUSAL: Slot<MoveError> = const { Slot::new(MoveError::GameOver) };
    static WORDS: Slot<[u32; 6]> = const { Slot::new([0; 6]) };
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

/// Where the last move has left its words.
#[wasm_bindgen(js_name = wordsAddress)]
pub fn words_address() -> *const u32 {
    WORDS.with(Slot::as_ptr).cast_const().cast()
}

/// [`TicTacToe::mark_words`]. It returns the winner or 0, or -2 for a move that has
/// changed no word.
#[wasm_bindgen(js_name = markWords)]
#[expect(
    clippy::too_many_arguments,
    reason = "they cross faster than memory does"
)]
pub fn mark_words(
    n: usize,
    players: u8,
    row: usize,
    col: usize,
    player: i32,
    in_row: u32,
    in_col: u32,
    falling: u32,
    rising: u32,
    taken: u32,
    mixed_lines: u32,
) -> i32 {
    let (cell, mut words) = (
        Cell::new(row, col),
        [in_row, in_col, falling, rising, taken, mixed_lines],
    );
    let result = report(match seated(player) {
        Ok(player) => TicTacToe::mark_words(n, players, &mut words, cell, player),
        Err(reason) => Err(reason),
    });
    // The number of mixed lines changes only when a line does.
    if result == 0
        && (words[0], words[1], words[2], words[3], words[4])
            == (in_row, in_col, falling, rising, taken)
    {
        return -2;
    }
    WORDS.set(words);
    result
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
    pub fn new(n: usize, players: usize) -> Result<Self> {
        Ok(Self(TicTacToe::new(n, players)?))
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
