//! The board as the protocol sees it: stones of two owners, in no fixed order.

use inarow::{Cell, Game, Rules, Status};

use crate::command::Owner;
use crate::refusal::Refusal;

#[derive(Clone, Debug)]
pub struct Stones {
    rules: Rules,
    /// In the order given.
    placed: Vec<(Cell, Owner)>,
}

impl Stones {
    pub fn new(rows: usize, cols: usize) -> Result<Self, Refusal> {
        Ok(Self {
            rules: Rules::new(rows, cols, 5)?,
            placed: Vec::new(),
        })
    }

    /// An empty board of the same size.
    pub fn cleared(&self) -> Self {
        Self {
            rules: self.rules,
            placed: Vec::new(),
        }
    }

    pub fn place(&mut self, cell: Cell, owner: Owner) -> Result<(), Refusal> {
        if self.find(cell)?.is_some() {
            return Err(Refusal::Occupied(cell));
        }
        self.placed.push((cell, owner));
        Ok(())
    }

    pub fn remove(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.placed
            .remove(self.find(cell)?.ok_or(Refusal::Empty(cell))?);
        Ok(())
    }

    fn find(&self, cell: Cell) -> Result<Option<usize>, Refusal> {
        if !self.rules.contains(cell) {
            return Err(Refusal::OffBoard(cell));
        }
        Ok(self.placed.iter().position(|&(taken, _)| taken == cell))
    }

    /// The game in which these stones stand and the brain is to move.
    pub fn game(&self, exact: bool) -> Result<Game, Refusal> {
        let rules = self.rules.with_exact(exact);
        let [own, rival] = [Owner::Brain, Owner::Rival].map(|owner| {
            let stones = self.placed.iter().filter(|stone| stone.1 == owner);
            stones.map(|stone| stone.0).collect::<Vec<_>>()
        });
        let sides = match rival.len().checked_sub(own.len()) {
            Some(0) => [own, rival],
            Some(1) => [rival, own],
            _ => {
                return Err(Refusal::OutOfTurn {
                    own: own.len(),
                    rival: rival.len(),
                });
            }
        };
        // The search is helped by knowing the last moves, so the order is kept where it can be.
        let mut game = Game::new(rules);
        let mut in_turn = (0..self.placed.len()).map(|index| sides[index % 2][index / 2]);
        if in_turn.all(|cell| matches!(game.play(cell), Ok(Status::Turn { .. }))) {
            return Ok(game);
        }
        // In this order a five appears. Under the exact rule it may be part of a harmless six.
        let mut board = vec!['-'; rules.rows() * rules.cols()];
        for (cells, letter) in sides.iter().zip(['X', 'O']) {
            for cell in cells {
                board[cell.row * rules.cols() + cell.col] = letter;
            }
        }
        Game::from_board(&String::from_iter(board), rules).map_err(|_| Refusal::GameOver)
    }
}
