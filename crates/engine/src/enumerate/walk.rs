//! The depth-first walk through every game. It has no recursion, as a game can last 10,000 moves.

use std::mem;

use super::check_games;
use crate::rules::{Player, Position, Rules, Unsupported};

/// A game in progress, and its text.
#[derive(Clone, Debug)]
pub(super) struct Walk {
    position: Position,
    /// `X`, `O` or `-` for each cell.
    board: Vec<u8>,
    /// The text of the move on each cell.
    names: Vec<String>,
    /// The cells played, and their text.
    path: Vec<usize>,
    moves: Vec<u8>,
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
        check_games(rules)?;
        let name = |(index, cell): (usize, _)| {
            if rules.has_cell_digits() {
                (index + 1).to_string()
            } else {
                rules.move_name(cell)
            }
        };
        Ok(Self {
            position: Position::new(rules),
            board: vec![b'-'; rules.area()],
            names: rules.cells().enumerate().map(name).collect(),
            path: Vec::new(),
            moves: Vec::new(),
        })
    }

    pub fn board(&self) -> &[u8] {
        &self.board
    }

    /// Writes over `key` what the rest of the game depends on.
    pub fn write_key(&self, key: &mut Vec<u8>) {
        key.clone_from(&self.board);
        let memory = self.position.memory().into_iter();
        key.extend(memory.flat_map(usize::to_le_bytes));
    }

    pub fn moves(&self) -> &[u8] {
        &self.moves
    }

    pub fn winner(&self) -> Option<Player> {
        self.position.winner()
    }

    /// The length of the moves of a game that fills the board.
    pub fn longest_moves(&self) -> usize {
        self.names.iter().map(String::len).sum()
    }

    /// A pass from here that stops at the end of each game, and wherever only `free_cells` are left.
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
        while !self.position.is_over() && self.position.board().empty() > pass.free_cells {
            let cell = self.move_from(0)?;
            self.play(cell);
        }
        Some(())
    }

    /// The first legal move from this action on.
    fn move_from(&self, action: usize) -> Option<usize> {
        self.position.legal_moves_from(action).next()
    }

    fn play(&mut self, cell: usize) {
        self.board[cell] = self.position.to_move().letter() as u8;
        self.position.place(cell);
        self.path.push(cell);
        self.moves.extend(self.names[cell].bytes());
    }

    /// Takes back moves until one has an untried successor, and returns that.
    fn back_up(&mut self, floor: usize) -> Option<usize> {
        while self.path.len() > floor {
            let cell = self.path.pop()?;
            self.position.take_back(cell);
            self.board[cell] = b'-';
            self.moves
                .truncate(self.moves.len() - self.names[cell].len());
            if let Some(next) = self.move_from(self.position.board().action_of(cell) + 1) {
                return Some(next);
            }
        }
        None
    }
}
