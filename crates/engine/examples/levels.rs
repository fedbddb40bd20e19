//! Plays each level against the one below, and prints a Markdown table.
//!
//! `cargo run --release -p inarow --example levels [GAMES]`. Seeds and node budgets are fixed, so
//! the table is the same on every machine.

use std::error::Error;

use inarow::opponent::Opponent;
use inarow::search::Budget;
use inarow::{Game, Level, Rules, Status};

fn main() -> Result<(), Box<dyn Error>> {
    let games = std::env::args()
        .nth(1)
        .map_or(Ok(24), |text| text.parse())?;
    // Each budget comes to about a tenth of a second.
    let kinds = [
        ("3×3", Rules::TIC_TAC_TOE, 100_000),
        ("Connect Four", Rules::CONNECT_FOUR, 800_000),
        ("Gomoku", Rules::GOMOKU, 200_000),
        (
            "9×9, k = 4, three players",
            Rules::new(9, 9, 4)?.with_players(3)?,
            100_000,
        ),
    ];
    println!("| Game | Level | Against | Won | Drawn | Lost |\n|---|---|---|---|---|---|");
    for (name, rules, nodes) in kinds {
        for (&lower, &upper) in Level::ALL.iter().zip(&Level::ALL[1..]) {
            let (mut won, mut drawn, mut lost) = (0, 0, 0);
            for seed in 0..games {
                // The upper level takes each seat in turn, and the lower one all the others.
                let mut levels = vec![lower; rules.players()];
                levels[seed % rules.players()] = upper;
                match winner(rules, &levels, seed as u64, nodes)? {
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

/// Plays one game from the empty board, with a level for each player.
fn winner(
    rules: Rules,
    levels: &[Level],
    seed: u64,
    nodes: u64,
) -> Result<Option<Level>, Box<dyn Error>> {
    let mut game = Game::new(rules);
    let mut opponents: Vec<_> = levels.iter().map(|_| Opponent::new()).collect();
    loop {
        let turn = game.history().len();
        let (seat, seed) = (turn % levels.len(), seed << 16 | turn as u64);
        let mut budget = Budget::unlimited().with_nodes(nodes);
        let cell = opponents[seat].best_move(&game, levels[seat], seed, &mut budget)?;
        match game.play(cell)? {
            Status::Turn { .. } => {}
            Status::Won { .. } => return Ok(Some(levels[seat])),
            Status::Draw => return Ok(None),
        }
    }
}
