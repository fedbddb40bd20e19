//! The board as the protocol sees it: stones of two owners, in no fixed order.

use std::collections::HashSet;

use inarow::{Cell, Game, Rules, Status};

use crate::command::Owner;
use crate::refusal::Refusal;

#[derive(Clone, Debug)]
pub struct Stones {
    rules: Rules,
    /// In the order given.
    placed: Vec<(Cell, Owner)>,
    taken: HashSet<Cell>,
}

impl Stones {
    pub fn new(rows: usize, cols: usize) -> Result<Self, Refusal> {
        Ok(Self {
            rules: Rules::new(rows, cols, 5).map_err(|_| Refusal::Size)?,
            taken: HashSet::new(),
            placed: Vec::new(),
        })
    }

    /// An empty board of the same size.
    pub fn cleared(&self) -> Self {
        Self {
            rules: self.rules,
            taken: HashSet::new(),
            placed: Vec::new(),
        }
    }

    pub fn place(&mut self, cell: Cell, owner: Owner) -> Result<(), Refusal> {
        self.check(cell)?;
        if !self.taken.insert(cell) {
            return Err(Refusal::Occupied(cell));
        }
        self.placed.push((cell, owner));
        Ok(())
    }

    /// Adds the next stone of a Swap2 opening. Black counts as the brain's until it
    /// [takes White](Self::change_sides).
    pub fn open_with(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.place(cell, [Owner::Brain, Owner::Rival][self.count() % 2])
    }

    pub fn change_sides(&mut self) {
        for (_, owner) in &mut self.placed {
            *owner = match owner {
                Owner::Brain => Owner::Rival,
                Owner::Rival => Owner::Brain,
            };
        }
    }

    pub fn count(&self) -> usize {
        self.placed.len()
    }

    pub fn remove(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check(cell)?;
        let place = self.placed.iter().rposition(|&(taken, _)| taken == cell);
        self.placed.remove(place.ok_or(Refusal::Empty(cell))?);
        self.taken.remove(&cell);
        Ok(())
    }

    pub fn is_full(&self) -> bool {
        self.placed.len() == self.rules.rows() * self.rules.cols()
    }

    fn check(&self, cell: Cell) -> Result<(), Refusal> {
        if !self.rules.contains(cell) {
            return Err(Refusal::OffBoard(cell));
        }
        Ok(())
    }

    /// Whose turn it seems to be. With equal counts, that is whoever began if the stones were given
    /// in turn, and otherwise the brain.
    pub fn to_move(&self) -> Owner {
        let in_turn = self.placed.windows(2).all(|pair| pair[0].1 != pair[1].1);
        let [own, rival] = self.by_owner().map(|cells| cells.len());
        match self.placed.last() {
            Some((_, Owner::Brain)) if in_turn => Owner::Rival,
            _ if own > rival => Owner::Rival,
            _ => Owner::Brain,
        }
    }

    fn by_owner(&self) -> [Vec<Cell>; 2] {
        [Owner::Brain, Owner::Rival].map(|owner| {
            let stones = self.placed.iter().filter(|stone| stone.1 == owner);
            stones.map(|stone| stone.0).collect()
        })
    }

    /// Orders the stones as a game in which `to_move` is next. The search is helped by knowing the
    /// last moves, so each owner's stones keep their order.
    pub fn put_in_turn(&mut self, to_move: Owner) -> Result<(), Refusal> {
        let [own, rival] = self.by_owner();
        let refusal = Refusal::OutOfTurn {
            own: own.len(),
            rival: rival.len(),
        };
        let mut sides = [(own, Owner::Brain), (rival, Owner::Rival)];
        sides.sort_by_key(|side| side.1 != to_move);
        match sides[1].0.len().checked_sub(sides[0].0.len()) {
            Some(0) => {}
            Some(1) => sides.reverse(),
            _ => return Err(refusal),
        }
        for (turn, stone) in self.placed.iter_mut().enumerate() {
            let (cells, owner) = &sides[turn % 2];
            *stone = (cells[turn / 2], *owner);
        }
        Ok(())
    }

    /// The game under Gomocup's `rule`, once the stones are [in turn](Self::put_in_turn).
    pub fn game(&self, rule: u64) -> Result<Game, Refusal> {
        let rules = self
            .rules
            .with_gomocup_rule(rule)
            .ok_or(Refusal::Rule(rule))?;
        let mut game = Game::new(rules);
        let mut cells = self.placed.iter().map(|stone| stone.0);
        if cells.all(|cell| matches!(game.play(cell), Ok(Status::Turn { .. }))) {
            return Ok(game);
        }
        // In this order a five or a foul appears, which another order may not have had.
        let mut board = vec!['-'; rules.rows() * rules.cols()];
        for ((cell, _), letter) in self.placed.iter().zip("XO".chars().cycle()) {
            board[cell.row * rules.cols() + cell.col] = letter;
        }
        Game::from_board(&String::from_iter(board), rules).map_err(|_| Refusal::GameOver)
    }
}
