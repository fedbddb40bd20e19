//! What a move costs `TicTacToe`, beside counters that check nothing.
//!
//! `cargo run --release -p inarow --example time_judge`

use std::hint::black_box;
use std::time::Instant;

use inarow::{Cell, Player, simulate};

const N: usize = 1_000;

/// Whether X marks this cell, and not O.
type IsX = fn(Cell) -> bool;

/// The usual solution: a signed counter for each line.
fn counters(moves: &[(Cell, Player)]) -> Vec<Option<Player>> {
    let (mut rows, mut cols, mut falling, mut rising) = (vec![0; N], vec![0; N], 0, 0);
    let judge = |&(Cell { row, col }, player): &(Cell, Player)| {
        let step = if player == Player::X { 1 } else { -1 };
        rows[row] += step;
        cols[col] += step;
        falling += step * i32::from(row == col);
        rising += step * i32::from(row + col == N - 1);
        let full = step * N as i32;
        (rows[row] == full || cols[col] == full || falling == full || rising == full)
            .then_some(player)
    };
    moves.iter().map(judge).collect()
}

/// The least time for each of N × N moves, in nanoseconds.
fn least<T>(work: impl Fn() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed() / (N as u32)
    };
    let nanoseconds = (0..101).map(time).min().unwrap_or_default().as_nanos();
    f64::from(nanoseconds as u32) / f64::from(N as u32)
}

fn main() {
    let lists: [(_, IsX); 3] = [
        ("nobody wins", |cell| (cell.row + cell.col / 2) % 2 == 0),
        ("players alternate", |cell| cell.col % 2 == 0),
        ("one player", |_| true),
    ];
    println!("moves\tsimulate, ns\tcounters, ns");
    for (name, is_x) in lists {
        let cells = (0..N * N).map(|index| Cell::new(index / N, index % N));
        let moves: Vec<_> = cells
            .map(|cell| (cell, if is_x(cell) { Player::X } else { Player::O }))
            .collect();
        let checked = least(|| simulate(black_box(N), 2, black_box(&moves).iter().copied()));
        println!(
            "{name}\t{checked:.1}\t{:.1}",
            least(|| counters(black_box(&moves)))
        );
    }
}
