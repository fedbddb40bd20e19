//! Solves every position of nine moves. The earlier ones follow from those by minimax.

use std::collections::HashMap;
use std::fs;

use inarow::search::{Budget, Solver, Verdict, pack_opening_book};
use inarow::{Game, Player, Status};

use crate::journal::Journal;
use crate::{Result, game, identity, next_layer};

/// The plies to the end of best play, or none for a draw. If they are odd, the mover wins.
type Plies = Option<u32>;

/// The positions of 0 to 9 moves.
pub fn layers() -> Result<Vec<Vec<String>>> {
    let mut layers = vec![vec![String::new()]];
    for moves in 0..9 {
        layers.push(next_layer(&layers[moves])?);
    }
    Ok(layers)
}

pub fn write(journal: &str, table: &str) -> Result<()> {
    let (mut journal, mut solver) = (Journal::open(journal)?, Solver::without_book());
    let mut layers = layers()?;
    let mut known = HashMap::new();
    for moves in layers.pop().unwrap_or_default() {
        let game = game(&moves)?;
        let verdict = match journal.get(&moves) {
            Some(verdict) => verdict,
            None => solver.verdict(&game, &mut Budget::unlimited())?,
        };
        journal.add(&moves, verdict)?;
        let plies = match verdict {
            Verdict::Win { player, moves } => moves.map(|n| 2 * n - u32::from(player == Player::O)),
            _ => None,
        };
        known.insert(identity(&game), (game, plies));
    }
    for moves in layers.iter().rev().flatten() {
        let mut game = game(moves)?;
        let plies = minimax(&mut game, &known)?;
        known.insert(identity(&game), (game, plies));
    }
    Ok(fs::write(table, pack_opening_book(known.into_values()))?)
}

fn minimax(game: &mut Game, known: &HashMap<String, (Game, Plies)>) -> Result<Plies> {
    let mut choices = Vec::new();
    for cell in game.legal_moves() {
        choices.push(match game.play(cell)? {
            Status::Turn { .. } => known[&identity(game)].1.map(|plies| plies + 1),
            _ => Some(1),
        });
        game.undo();
    }
    let merit = |plies: &Plies| match plies.map(u32::cast_signed) {
        Some(plies) if plies % 2 == 1 => 100 - plies,
        Some(plies) => plies - 100,
        None => 0,
    };
    Ok(choices.into_iter().max_by_key(merit).flatten())
}
