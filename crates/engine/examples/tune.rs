//! The steps of training the five-in-a-row network, which `scripts/tune` runs in a loop, and the
//! fitting of Ultimate's weights. Each prints its result.

use std::error::Error;
use std::fs;
use std::io::{self, Write};

use inarow::opponent::tuning::{Player, first_weights, fit_ultimate, train};

const USAGE: &str = "usage:
  tune start                             weights that know nothing
  tune play WEIGHTS SEED GAMES NODES     games of self-play, one a line
  tune train WEIGHTS SEED POSITIONS RATE weights trained further, on the games of standard input
  tune match NEW OLD SEED PAIRS NODES    the percentage that NEW scores in pairs of games
  tune ultimate SEED GAMES NODES         a new ultimate/weights.rs";

type Failure = Box<dyn Error>;

fn main() -> Result<(), Failure> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let mut output = io::stdout().lock();
    let read = |path| fs::read(path).map_err(|error| format!("{path}: {error}"));
    let player = |path| Player::new(&read(path)?);
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["start"] => output.write_all(&first_weights())?,
        ["play", weights, seed, games, nodes] => {
            let (player, nodes) = (player(weights)?, nodes.parse()?);
            for seed in seeds(seed, games)? {
                writeln!(output, "{}", player.play(seed, nodes))?;
            }
        }
        ["train", weights, seed, positions, rate] => {
            let text = io::read_to_string(io::stdin())?;
            let games = text
                .lines()
                .map(str::parse)
                .collect::<Result<Vec<_>, _>>()?;
            let plan = (seed.parse()?, positions.parse()?, rate.parse()?);
            let report = &mut |line: &str| eprintln!("{line}");
            output.write_all(&train(&read(weights)?, &games, plan, report)?)?;
        }
        ["match", new, old, seed, pairs, nodes] => {
            let (new, old, nodes) = (player(new)?, player(old)?, nodes.parse()?);
            let scores = seeds(seed, pairs)?.map(|seed| new.score_against(&old, seed, nodes));
            let score = scores.sum::<f64>() / pairs.parse::<f64>()?;
            writeln!(output, "{:.1}", 100.0 * score)?;
        }
        ["ultimate", seed, games, nodes] => {
            let weights = fit_ultimate(seed.parse()?, games.parse()?, nodes.parse()?);
            write!(output, "{weights}")?;
        }
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2);
        }
    }
    Ok(())
}

/// A seed for each of `count` games, which no other `seed` gives.
fn seeds(seed: &str, count: &str) -> Result<impl Iterator<Item = u64>, Failure> {
    let first = u64::from(seed.parse::<u32>()?) << 32;
    Ok(first..first + u64::from(count.parse::<u32>()?))
}
