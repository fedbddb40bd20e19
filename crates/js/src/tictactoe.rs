use inarow::{Cell, MoveError, Player, TicTacToe};
use wasm_bindgen::prelude::*;

use crate::error::{Result, Thrown};

/// A move returns -1 when it is refused, and `refusal` then says why: returning a `Result` to
/// JavaScript costs more than the move itself.
#[wasm_bindgen]
pub struct RawTicTacToe {
    board: TicTacToe,
    refusal: MoveError,
}

type Judged = std::result::Result<Option<Player>, MoveError>;

#[wasm_bindgen]
impl RawTicTacToe {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize, players: usize) -> Result<Self> {
        Ok(Self {
            board: TicTacToe::new(n, players)?,
            refusal: MoveError::GameOver,
        })
    }

    pub fn play(&mut self, row: usize, col: usize, player: i32) -> i32 {
        let judged = seated(player).and_then(|player| self.board.play(Cell::new(row, col), player));
        self.report(judged)
    }

    pub fn mark(&mut self, row: usize, col: usize, player: i32) -> i32 {
        let judged = seated(player).and_then(|player| self.board.mark(Cell::new(row, col), player));
        self.report(judged)
    }

    /// Marks moves of three numbers each, and returns how many came before the first refusal.
    #[wasm_bindgen(js_name = markAll)]
    pub fn mark_all(&mut self, moves: &[i32], results: &mut [u8]) -> usize {
        let (moves, _) = moves.as_chunks();
        for (index, (&[row, col, player], result)) in moves.iter().zip(results).enumerate() {
            match u8::try_from(self.mark(row as usize, col as usize, player)) {
                Ok(winner) => *result = winner,
                Err(_) => return index,
            }
        }
        moves.len()
    }

    pub fn refusal(&self) -> Thrown {
        Thrown::of(&self.refusal)
    }

    #[wasm_bindgen(js_name = drawCertain)]
    pub fn draw_certain(&self) -> bool {
        self.board.draw_certain()
    }

    pub fn save(&self) -> Vec<u32> {
        self.board.save()
    }

    pub fn restore(&mut self, saved: &[u32]) {
        self.board.restore(saved);
    }

    fn report(&mut self, judged: Judged) -> i32 {
        match judged {
            Ok(winner) => winner.map_or(0, Player::number).into(),
            Err(reason) => {
                self.refusal = reason;
                -1
            }
        }
    }
}

fn seated(number: i32) -> std::result::Result<Player, MoveError> {
    u8::try_from(number)
        .ok()
        .and_then(Player::new)
        .ok_or(MoveError::NoSuchPlayer)
}
