//! Times proofs of wins of equal length under each rule for five in a row, and prints a Markdown table.
//!
//! `time_five GAMES` takes the positions from so many seeded games of self-play under each rule.
//! A cell has the median time, the worst, and the number of wins that were proved to have that length.

use std::error::Error;
use std::time::Instant;

use inarow::opponent::Opponent;
use inarow::search::{Budget, Solver, Verdict};
use inarow::{Game, Level, Rules, Status};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const LENGTHS: [u32; 3] = [4, 5, 6];
const PROOF_NODES: u64 = 3_000_000;

fn main() -> Result<()> {
    let games = std::env::args().nth(1).ok_or("usage: time_five GAMES")?;
    println!("| Rule | Win in 4 | Win in 5 | Win in 6 | Unsettled |\n|---|--:|--:|--:|--:|");
    for (name, rules) in [
        ("Freestyle", Rules::GOMOKU),
        ("Renju", Rules::RENJU),
        ("Caro", Rules::CARO),
    ] {
        let mut proofs = Vec::new();
        for seed in 0..games.parse()? {
            proofs.extend(prove_ending(play(rules, seed)?)?);
        }
        print!("| {name} ");
        for length in LENGTHS {
            let of_length = proofs.iter().filter(|proof| proof.0 == Some(length));
            let mut times: Vec<_> = of_length.map(|proof| proof.1).collect();
            times.sort_by(f64::total_cmp);
            let worst = times.last().ok_or("there are too few games")?;
            let (count, median) = (times.len(), times[times.len() / 2]);
            print!("| {median:.2}, {worst:.1} ({count}) ");
        }
        let unsettled = proofs.iter().filter(|proof| proof.0.is_none()).count();
        println!("| {unsettled} of {} |", proofs.len());
    }
    Ok(())
}

fn play(rules: Rules, seed: u64) -> Result<Game> {
    let (mut game, mut opponent) = (Game::new(rules), Opponent::new());
    while let Status::Turn { .. } = game.status() {
        let ply = game.history().len() as u64;
        let level = if ply < 6 { Level::Easy } else { Level::Best };
        let budget = &mut Budget::unlimited().with_nodes(10_000);
        game.play(opponent.best_move(&game, level, seed << 16 | ply, budget)?)?;
    }
    Ok(game)
}

/// The proved length of either side's win, if any, and the milliseconds taken from a cold table,
/// where the game's winner had each of [`LENGTHS`] moves still to play.
fn prove_ending(mut game: Game) -> Result<Vec<(Option<u32>, f64)>> {
    let Status::Won { .. } = game.status() else {
        return Ok(Vec::new());
    };
    let (mut proofs, end) = (Vec::new(), game.history().len());
    for length in LENGTHS {
        let Some(plies) = end.checked_sub(2 * length as usize - 1) else {
            break;
        };
        while game.history().len() > plies {
            game.undo();
        }
        let (start, budget) = (
            Instant::now(),
            &mut Budget::unlimited().with_nodes(PROOF_NODES),
        );
        let moves = match Solver::new().verdict(&game, budget)? {
            Verdict::Win { moves, .. } => moves,
            _ => None,
        };
        proofs.push((moves, start.elapsed().as_secs_f64() * 1e3));
    }
    Ok(proofs)
}
