//! The slow twin of every solver. It knows only what a `Game` says.

use std::collections::HashMap;

use inarow::search::Verdict;
use inarow::{Cell, Game, Player, Status, Variant};

/// Minimax over every legal move, with nothing left out but repeated positions.
#[derive(Default)]
pub struct Minimax(HashMap<String, Verdict>);

impl Minimax {
    fn verdict(&mut self, game: &mut Game) -> Verdict {
        match game.status() {
            Status::Won { player, .. } => Verdict::Win {
                player,
                moves: Some(0),
            },
            Status::Turn { .. } => {
                let key = key(game);
                if !self.0.contains_key(&key) {
                    let verdict = self.best_moves(game).0;
                    self.0.insert(key.clone(), verdict);
                }
                self.0[&key]
            }
            Status::Draw => Verdict::Draw,
        }
    }

    pub fn best_moves(&mut self, game: &mut Game) -> (Verdict, Vec<Cell>) {
        let Status::Turn { player: turn, .. } = game.status() else {
            return (self.verdict(game), Vec::new());
        };
        let mut outcomes = Vec::new();
        for cell in game.legal_moves() {
            game.play(cell).unwrap();
            let mut verdict = self.verdict(game);
            game.undo();
            if let Verdict::Win {
                player,
                moves: Some(moves),
            } = &mut verdict
            {
                *moves += u32::from((*player == turn) != game.rules().line_loses());
            }
            outcomes.push((verdict, cell));
        }
        let best = outcomes
            .iter()
            .map(|&(verdict, _)| verdict)
            .max_by_key(|&verdict| worth(verdict, turn))
            .unwrap();
        let mut cells: Vec<_> = outcomes
            .into_iter()
            .filter(|&(verdict, _)| verdict == best)
            .map(|(_, cell)| cell)
            .collect();
        cells.sort_by_key(|cell| (cell.row, cell.col));
        (best, cells)
    }
}

fn worth(verdict: Verdict, turn: Player) -> i64 {
    match verdict {
        Verdict::Win {
            player,
            moves: Some(moves),
        } => (1_000 - i64::from(moves)) * if player == turn { 1 } else { -1 },
        _ => 0,
    }
}

fn key(game: &Game) -> String {
    let remembered = match game.rules().variant() {
        Variant::Vanishing => 2 * game.rules().k(),
        Variant::Ultimate => 1,
        _ => return game.board(),
    };
    let (earlier, last) = game
        .history()
        .split_at(game.history().len().saturating_sub(remembered));
    format!("{} {} {last:?}", game.board(), earlier.len())
}
