//! The depth-first walk through every game. It has no recursion, as a game can last 10,000 moves.

use std::mem;

use super::board::Board;
use super::check_two_players;
use crate::error::Unsupported;
use crate::rules::{Player, Position, Rules};

/// A game in progress, and its text.
#[derive(Clone, Debug)]
pub(super) struct Walk {
    board: Board,
    /// The text of the move on each cell.
    names: Vec<String>,
    /// The cells played, and their text.
    path: Vec<usize>,
    moves: Vec<u8>,
    winner: Option<Player>,
}

/// A pass through everything that can follow one position of a [`Walk`].
#[derive(Clone, Debug)]
pub(super) struct Pass {
    /// The number of moves that lead to that position.
    floor: usize,
    /// The pass goes no deeper than this many free cells.
    free_cells: usize,
    started: bool,
}

impl Walk {
    pub fn new(rules: Rules) -> Result<Self, Unsupported> {
        check_two_players(rules)?;
        let name = |(index, cell): (usize, _)| {
            if rules.has_cell_digits() {
                (index + 1).to_string()
            } else {
                rules.move_name(cell)
            }
        };
        Ok(Self {
            board: Board::new(&Position::new(rules)),
            names: rules.cells().enumerate().map(name).collect(),
            path: Vec::new(),
            moves: Vec::new(),
            winner: None,
        })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> &[u8] {
        &self.moves
    }

    pub fn winner(&self) -> Option<Player> {
        self.winner
    }

    /// The length of the moves of a game that fills the board.
    pub fn longest_moves(&self) -> usize {
        self.names.iter().map(String::len).sum()
    }

    /// A pass from here that stops at each win, and wherever only `free_cells` are left.
    pub fn pass(&self, free_cells: usize) -> Pass {
        Pass {
            floor: self.path.len(),
            free_cells,
            started: false,
        }
    }

    /// Goes to the next stop of `pass`. After the last, it is back where the pass began.
    pub fn advance(&mut self, pass: &mut Pass) -> Option<()> {
        if mem::replace(&mut pass.started, true) {
            let cell = self.back_up(pass.floor)?;
            self.play(cell);
        }
        while self.winner.is_none() && self.board.free_cells() > pass.free_cells {
            let cell = self.board.moves_from(0).next()?;
            self.play(cell);
        }
        Some(())
    }

    fn play(&mut self, cell: usize) {
        let player = self.board.to_move();
        self.winner = self.board.wins_at(cell).then_some(player);
        self.board.put(cell, player);
        self.path.push(cell);
        self.moves.extend(self.names[cell].bytes());
    }

    /// Takes back moves until one has an untried successor, and returns that.
    fn back_up(&mut self, floor: usize) -> Option<usize> {
        while self.path.len() > floor {
            let cell = self.path.pop()?;
            self.winner = None;
            self.board.remove(cell);
            self.moves
                .truncate(self.moves.len() - self.names[cell].len());
            if let Some(next) = self.board.moves_from(self.board.slot_of(cell) + 1).next() {
                return Some(next);
            }
        }
        None
    }
}
