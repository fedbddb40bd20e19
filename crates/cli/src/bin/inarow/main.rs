//! The `inarow` command.

mod analyze;
mod arguments;
mod batch;
mod bench;
mod best_move;
mod input;
mod interrupt;
mod outcome;
mod positions;
mod progress;
mod review;
mod show;
mod solve;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use inarow::{
    Game, Player, Rules,
    enumerate::{self, Format, WriteError},
    tiles::{self, Hand},
};

use crate::{
    arguments::{Command, ListFormat},
    outcome::{Failure, Outcome},
};

fn main() -> ExitCode {
    run(Command::parse())
        .map_or_else(|failure| failure.report(), Outcome::exit_status)
        .into()
}

fn run(command: Command) -> Result<Outcome, Failure> {
    match command {
        Command::Solve(request) => return solve::run(&request),
        Command::Move(request) => return best_move::run(&request),
        Command::Analyze(request) => return analyze::run(&request),
        Command::Positions(request) => return positions::run(&request),
        Command::Review(request) => return review::run(&request),
        Command::Games { format, rules } => games(rules.resolve()?, format)?,
        Command::Count { rules } => count(rules.resolve()?)?,
        Command::Show(request) => return show::run(&request),
        Command::Tiles { hand_a, hand_b } => winning_tile(&hand_a, &hand_b)?,
        Command::Bench => bench::run()?,
    }
    Ok(Outcome::Done)
}

fn games(rules: Rules, format: ListFormat) -> Result<(), Failure> {
    let format = match format {
        ListFormat::Csv => Format::Csv,
        ListFormat::Sql => Format::Sql,
    };
    enumerate::write_games(rules, format, io::stdout().lock()).map_err(|error| match error {
        WriteError::Io(error) => error.into(),
        refusal => Failure::input("games", refusal),
    })
}

fn count(rules: Rules) -> Result<(), Failure> {
    let counts = enumerate::count(&Game::new(rules))?;
    let mut out = io::stdout();
    writeln!(
        out,
        "rows\tcols\tk\tgames\tx_wins\to_wins\tdraws\tpositions\tfinal_boards"
    )?;
    write!(out, "{}\t{}\t{}\t", rules.rows(), rules.cols(), rules.k())?;
    write!(
        out,
        "{}\t{}\t{}\t{}\t",
        counts.games, counts.x_wins, counts.o_wins, counts.draws
    )?;
    Ok(writeln!(
        out,
        "{}\t{}",
        counts.positions, counts.final_boards
    )?)
}

fn winning_tile(a: &Hand, b: &Hand) -> Result<(), Failure> {
    Ok(writeln!(
        io::stdout(),
        "{}",
        tiles::winner(a, b).map_or(0, Player::number)
    )?)
}
