//! The textbook judge of an n×n game, for How it works.

use inarow::{Game, Player};

/// A sum for each line, to which X adds 1 and O adds -1.
#[derive(Debug, PartialEq, Eq)]
pub struct Counters {
    pub rows: Vec<i32>,
    pub cols: Vec<i32>,
    /// The falling one, and the rising one.
    pub diagonals: [i32; 2],
}

impl Counters {
    pub fn of(game: &Game) -> Self {
        let side = game.rules().rows();
        let mut counters = Self {
            rows: vec![0; side],
            cols: vec![0; side],
            diagonals: [0; 2],
        };
        for (cell, mover) in game.history().iter().zip(game.movers()) {
            let step = if mover == Player::X { 1 } else { -1 };
            counters.rows[cell.row] += step;
            counters.cols[cell.col] += step;
            counters.diagonals[0] += step * i32::from(cell.row == cell.col);
            counters.diagonals[1] += step * i32::from(cell.row + cell.col == side - 1);
        }
        counters
    }
}
