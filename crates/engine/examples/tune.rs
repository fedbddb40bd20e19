//! Tunes the opponent's five-in-a-row weights by self-play. `scripts/tune` runs one round.
//!
//! `tune play SEED GAMES NODES` prints games, one a line. `tune fit` reads such lines and prints
//! the new `weights.rs`, and `tune train EPOCHS` the new `weights.bin`.
//!
//! `tune ultimate SEED GAMES NODES` plays Ultimate, and prints the new `weights.rs` of its search.

use std::error::Error;
use std::io::{self, Write};

use inarow::opponent::tuning::{Turn, fit_ultimate, fit_weights, play_game, train_network};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let mut output = io::stdout().lock();
    let report = &mut |line: &str| eprintln!("{line}");
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", seed, games, nodes] => {
            let seed: u64 = seed.parse()?;
            for game in 0..games.parse()? {
                let turns = play_game(seed << 32 | game, nodes.parse()?);
                writeln!(
                    output,
                    "{}",
                    turns.iter().map(write_turn).collect::<Vec<_>>().join(" ")
                )?;
            }
        }
        ["fit"] => write!(output, "{}", fit_weights(&read_games()?, report)?)?,
        ["train", epochs] => {
            output.write_all(&train_network(&read_games()?, epochs.parse()?, report))?;
        }
        ["ultimate", seed, games, nodes] => {
            let weights = fit_ultimate(seed.parse()?, games.parse()?, nodes.parse()?);
            write!(output, "{weights}")?;
        }
        _ => {
            return Err(
                "usage: tune play|ultimate SEED GAMES NODES, tune fit, or tune train EPOCHS".into(),
            );
        }
    }
    Ok(())
}

fn read_games() -> Result<Vec<Vec<Turn>>, Box<dyn Error>> {
    let text = io::read_to_string(io::stdin())?;
    text.lines()
        .map(|line| line.split(' ').map(read_turn).collect())
        .collect()
}

fn write_turn(turn: &Turn) -> String {
    match turn.searched {
        Some((best, score)) => format!("{},{best},{score}", turn.played),
        None => turn.played.to_string(),
    }
}

fn read_turn(text: &str) -> Result<Turn, Box<dyn Error>> {
    let (played, searched) = match text.split(',').collect::<Vec<_>>()[..] {
        [played] => (played, None),
        [played, best, score] => (played, Some((best.parse()?, score.parse()?))),
        _ => return Err(format!("{text:?} is not a turn").into()),
    };
    Ok(Turn {
        played: played.parse()?,
        searched,
    })
}
