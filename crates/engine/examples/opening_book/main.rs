//! Generates the Connect Four opening book: see `docs/opening-book.md`.

mod journal;
mod lines;
mod table;

use std::collections::BTreeMap;
use std::error::Error;
use std::{env, process::ExitCode};

use inarow::{Game, Rules, Status};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn game(moves: &str) -> Result<Game> {
    Ok(Game::from_moves(moves, Rules::CONNECT_FOUR)?)
}

/// The same text for a position, however it was reached, and for its mirror image.
fn identity(game: &Game) -> String {
    let board = game.board();
    let mirrored: Vec<String> = board
        .split('/')
        .map(|row| row.chars().rev().collect())
        .collect();
    board.min(mirrored.join("/"))
}

/// The unfinished games that one more move makes of these, one for each [`identity`]. They are
/// sorted, so that neighbours share many of their proofs.
fn next_layer(layer: &[String]) -> Result<Vec<String>> {
    let mut next = BTreeMap::new();
    for moves in layer {
        let mut game = game(moves)?;
        for cell in game.legal_moves() {
            if let Status::Turn { .. } = game.play(cell)? {
                next.entry(identity(&game)).or_insert_with(|| game.moves());
            }
            game.undo();
        }
    }
    let mut next: Vec<_> = next.into_values().collect();
    next.sort();
    Ok(next)
}

fn run() -> Result<()> {
    let arguments = env::args_os()
        .skip(1)
        .map(|text| text.to_string_lossy().into_owned());
    match &arguments.collect::<Vec<_>>()[..] {
        [step, journal, table] if step == "table" => table::write(journal, table),
        [step, lines] if step == "lines" => lines::extend(lines),
        _ => Err("usage: opening_book table JOURNAL TABLE, or opening_book lines LINES".into()),
    }
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
