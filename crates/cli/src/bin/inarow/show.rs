//! `inarow show`: a record's final board and its result.

use std::{
    io::{self, Write},
    path::Path,
};

use inarow::{Game, GameResult, Record, Status, WinReason};

use crate::{
    arguments::RuleFlags,
    input,
    outcome::{Failure, Outcome},
};

pub fn run(path: &Path, rules: RuleFlags) -> Result<Outcome, Failure> {
    input::each_game(path, rules, show)
}

fn show(record: &Record) -> Result<(), Failure> {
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
    if let Some(rules) = input::rules_of_pasted(record) {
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
        (Some(GameResult::AgreedDraw), _) => "draw by agreement".to_owned(),
        (Some(GameResult::Void), _) => "no result".to_owned(),
        _ => "draw".to_owned(),
    }
}
