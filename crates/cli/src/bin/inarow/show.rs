//! `inarow show`: a record's final board and its result.

use std::io::{self, IsTerminal, Write};

use inarow::{Game, GameResult, Record, Status, WinReason, diagram};

use crate::{
    arguments::{ShowRequest, Theme},
    input,
    outcome::{Failure, Outcome, complain},
};

pub fn run(request: &ShowRequest) -> Result<Outcome, Failure> {
    if request.svg {
        input::one_game(&request.file, request.rules, |record| draw(record, request))
    } else {
        input::each_game(&request.file, request.rules, show)
    }
}

fn draw(record: &Record, request: &ShowRequest) -> Result<(), Failure> {
    let (game, mut options) = (record.tree.main_line(), diagram::Svg::default());
    (options.numbers, options.coordinates) = (request.numbers, request.coordinates);
    options.theme = match request.theme {
        Some(Theme::Dark) => diagram::Theme::Dark,
        Some(Theme::Light) | None => diagram::Theme::Light,
    };
    input::rules_of_pasted(record).inspect(|rules| complain(rules));
    Ok(write!(io::stdout(), "{}", game.to_svg(&options))?)
}

fn show(record: &Record) -> Result<(), Failure> {
    let game = record.tree.main_line();
    let moves = match game.history().len() {
        1 => "1 move".to_owned(),
        count => format!("{count} moves"),
    };
    let board = if io::stdout().is_terminal() {
        diagram::terminal(&game)
    } else {
        game.board() + "\n"
    };
    // This stream drops the colours where they are not wanted, as under NO_COLOR.
    let mut out = anstream::stdout();
    writeln!(
        out,
        "{board}{moves}, {}",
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
