//! Compares estimates with the results of self-play, and prints a Markdown table.
//!
//! `cargo run --release -p inarow --example calibration [GAMES [FIRST_SEED [NAME]]]`. Seeds and node
//! budgets are fixed, so the table is the same on every machine.

use std::error::Error;

use inarow::analysis::{Analyzer, Value};
use inarow::opponent::Opponent;
use inarow::search::Budget;
use inarow::{Game, Level, Rules, Status, Variant};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// An estimate, and what its player went on to score.
type Sample = (f64, f64);

const BANDS: [f64; 6] = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0];

fn main() -> Result<()> {
    let argument = |place, usual| {
        std::env::args()
            .nth(place)
            .map_or(Ok(usual), |text| text.parse())
    };
    let (games, first): (u64, u64) = (argument(1, 200)?, argument(2, 0)?);
    let wanted = std::env::args().nth(3).unwrap_or_default();
    let kinds = [
        ("Gomoku", Rules::GOMOKU, 20_000),
        ("Renju", Rules::RENJU, 20_000),
        ("Standard Gomoku", Rules::GOMOKU.with_exact(true)?, 20_000),
        ("Caro", Rules::CARO, 20_000),
        ("Ultimate", Rules::ULTIMATE, 20_000),
        ("Connect6", Rules::CONNECT6, 10_000),
        (
            "8×9, k = 4, gravity",
            Rules::new(8, 9, 4)?.with_gravity(true)?,
            5_000,
        ),
        (
            "7×7, k = 4, misère",
            Rules::new(7, 7, 4)?.with_variant(Variant::Misere)?,
            5_000,
        ),
        (
            "5×5, k = 4, vanishing",
            Rules::new(5, 5, 4)?.with_variant(Variant::Vanishing)?,
            5_000,
        ),
        (
            "9×9, k = 4, three players",
            Rules::new(9, 9, 4)?.with_players(3)?,
            5_000,
        ),
    ];
    println!("| Game | Estimates | 0–0.2 | 0.2–0.4 | 0.4–0.6 | 0.6–0.8 | 0.8–1 | Best factor |");
    println!("|---|--:|---|---|---|---|---|--:|");
    for (name, rules, nodes) in kinds.into_iter().filter(|it| it.0.starts_with(&wanted)) {
        let mut samples = Vec::new();
        for seed in first..first + games {
            samples.extend(play(rules, seed, nodes)?);
        }
        print!("| {name} | {} ", samples.len());
        for band in BANDS.windows(2) {
            let inside = samples
                .iter()
                .filter(|(estimate, _)| (band[0]..band[1]).contains(estimate));
            let (count, said, got) = inside.fold((0.0, 0.0, 0.0), |sum, (estimate, result)| {
                (sum.0 + 1.0, sum.1 + estimate, sum.2 + result)
            });
            if count > 0.0 {
                print!("| {:.2} → {:.2} ", said / count, got / count);
            } else {
                print!("| ");
            }
        }
        println!("| {:.2} |", best_factor(&samples, rules));
    }
    Ok(())
}

/// Plays the move that analysis puts first, after an opening by weak players.
fn play(rules: Rules, seed: u64, nodes: u64) -> Result<Vec<Sample>> {
    let (mut game, mut analyzer, mut estimates) = (Game::new(rules), Analyzer::new(), Vec::new());
    while let Status::Turn {
        player,
        draw_certain: false,
    } = game.status()
    {
        let (ply, budget) = (
            game.history().len() as u64,
            &mut Budget::unlimited().with_nodes(nodes),
        );
        game.play(if ply < 3 + seed % 5 {
            Opponent::new().best_move(&game, Level::Easy, seed << 16 | ply, budget)?
        } else {
            let best = analyzer
                .analyze(&game, 1, budget, &mut |_| {})
                .swap_remove(0);
            if let Some(Value::Estimate(score)) = best.value {
                estimates.push((score, player));
            }
            best.cell
        })?;
    }
    let result = |mover| match game.status() {
        Status::Won { player, .. } => f64::from(player == mover),
        _ => 1.0 / f64::from(rules.players() as u32),
    };
    Ok(estimates
        .into_iter()
        .map(|(score, mover)| (score, result(mover)))
        .collect())
}

/// The factor on the estimates' log-odds that would fit the results best. At 1 they are right.
fn best_factor(samples: &[Sample], rules: Rules) -> f64 {
    let rivals = f64::from(rules.players() as u32 - 1);
    let loss = |factor: f64| -> f64 {
        let loss = |&(estimate, result): &Sample| {
            let odds = (rivals * estimate / (1.0 - estimate)).powf(factor) / rivals;
            (1.0 + odds).ln() - result * odds.ln()
        };
        samples.iter().map(loss).sum()
    };
    let factors = (1..=300).map(|hundredths| f64::from(hundredths) / 100.0);
    factors
        .min_by(|&a, &b| loss(a).total_cmp(&loss(b)))
        .unwrap_or(1.0)
}
