//! Plays each level against the one below, and prints a Markdown table.
//!
//! `cargo run --release -p inarow --example levels [GAMES [NODES]]`. Seeds and node budgets are
//! fixed, so the table is the same on every machine.

use std::error::Error;

use inarow::opponent::Opponent;
use inarow::search::Budget;
use inarow::{Game, Level, Rules, Status};

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index, default| {
        std::env::args()
            .nth(index)
            .map_or(Ok(default), |text| text.parse())
    };
    let (games, nodes): (u64, u64) = (argument(1, 40)?, argument(2, 200_000)?);
    println!("| Game | Level | Against | Won | Drawn | Lost |\n|---|---|---|---|---|---|");
    for (name, rules) in [
        ("3×3", Rules::TIC_TAC_TOE),
        ("Connect Four", Rules::CONNECT_FOUR),
        ("Gomoku", Rules::GOMOKU),
    ] {
        for (&lower, &upper) in Level::ALL.iter().zip(&Level::ALL[1..]) {
            let (mut won, mut drawn, mut lost) = (0, 0, 0);
            for seed in 0..games {
                let levels = if seed % 2 == 0 {
                    [upper, lower]
                } else {
                    [lower, upper]
                };
                match winner(rules, levels, seed, nodes)? {
                    Some(level) if level == upper => won += 1,
                    Some(_) => lost += 1,
                    None => drawn += 1,
                }
            }
            println!("| {name} | `{upper}` | `{lower}` | {won} | {drawn} | {lost} |");
        }
    }
    Ok(())
}

/// Plays one game from the empty board. The first of `levels` starts.
fn winner(
    rules: Rules,
    levels: [Level; 2],
    seed: u64,
    nodes: u64,
) -> Result<Option<Level>, Box<dyn Error>> {
    let mut game = Game::new(rules);
    let mut opponents = [Opponent::new(), Opponent::new()];
    loop {
        let turn = game.history().len();
        let (side, mut budget) = (turn % 2, Budget::unlimited().with_nodes(nodes));
        let cell = opponents[side].best_move(
            &game,
            levels[side],
            seed << 16 | turn as u64,
            &mut budget,
        )?;
        match game.play(cell)? {
            Status::Turn { .. } => {}
            Status::Won { .. } => return Ok(Some(levels[side])),
            Status::Draw => return Ok(None),
        }
    }
}
