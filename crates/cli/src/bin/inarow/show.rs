//! `inarow show`: a record's final board and its result.

use std::{
    io::{self, Write},
    path::Path,
};

use inarow::{Game, GameResult, Status, WinReason};

use crate::{input, outcome::Failure};

pub fn run(path: &Path) -> Result<(), Failure> {
    let record = input::record(path)?;
    let game = record.tree.main_line();
    let moves = match game.history().len() {
        1 => "1 move".to_owned(),
        count => format!("{count} moves"),
    };
    let mut out = io::stdout();
    writeln!(
        out,
        "{}\n{moves}, {}",
        game.board(),
        state(&game, record.tree.result())
    )?;
    if let Some(rules) = record.inferred_rules() {
        writeln!(out, "{rules}")?;
    }
    Ok(())
}

fn state(game: &Game, result: Option<GameResult>) -> String {
    match (result, game.status()) {
        (Some(GameResult::Win { player, by }), _) => match by {
            WinReason::Foul(cell, foul) => {
                let name = game.rules().cell_name(cell);
                format!("{player} wins: X lost by the forbidden move {name} ({foul})")
            }
            WinReason::Resignation => format!("{player} wins by resignation"),
            WinReason::Time => format!("{player} wins on time"),
            WinReason::Forfeit => format!("{player} wins by forfeit"),
            _ => format!("{player} wins"),
        },
        (None, Status::Turn { player, .. }) => format!("{player} to move"),
        _ => "draw".to_owned(),
    }
}
