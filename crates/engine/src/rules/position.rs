use super::{Cell, Direction, MoveError, Player, PositionError, Rules, Run};

/// The marks on a board, with no history. A value of this type is always a legal position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    rules: Rules,
    /// In reading order.
    cells: Box<[Option<Player>]>,
    marks: usize,
    winning_run: Option<Run>,
}

impl Position {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            cells: vec![None; rules.area()].into(),
            marks: 0,
            winning_run: None,
        }
    }

    /// Checks a board of `rules.area()` cells in reading order.
    pub fn from_cells(rules: Rules, cells: Vec<Option<Player>>) -> Result<Self, PositionError> {
        let marks = cells.iter().flatten().count();
        let mut position = Self {
            rules,
            cells: cells.into(),
            marks,
            winning_run: None,
        };
        position.check_counts()?;
        position.check_support()?;
        position.winning_run = position.explain_win()?;
        Ok(position)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who has marked `cell`. Off the board, nobody has.
    pub fn at(&self, cell: Cell) -> Option<Player> {
        if self.rules.contains(cell) {
            self.cells[self.rules.index(cell)]
        } else {
            None
        }
    }

    /// The number of marks on the board.
    pub fn marks(&self) -> usize {
        self.marks
    }

    /// Whose turn it is, or would be if the game went on.
    pub fn to_move(&self) -> Player {
        Player::from_index(self.marks % self.rules.players())
    }

    pub fn winning_run(&self) -> Option<Run> {
        self.winning_run
    }

    pub fn winner(&self) -> Option<Player> {
        self.at(self.winning_run?.first)
    }

    pub fn is_over(&self) -> bool {
        self.winning_run.is_some() || self.marks == self.rules.area()
    }

    /// The lowest free cell of a column of the board.
    pub fn landing(&self, col: usize) -> Option<Cell> {
        let upward = (0..self.rules.rows()).rev();
        upward
            .map(|row| Cell::new(row, col))
            .find(|&cell| self.at(cell).is_none())
    }

    /// In reading order, or from left to right under gravity.
    pub fn legal_moves(&self) -> Vec<Cell> {
        if self.is_over() {
            Vec::new()
        } else if self.rules.gravity() {
            (0..self.rules.cols())
                .filter_map(|col| self.landing(col))
                .collect()
        } else {
            self.rules
                .cells()
                .filter(|&cell| self.at(cell).is_none())
                .collect()
        }
    }

    pub fn check_move(&self, cell: Cell) -> Result<(), MoveError> {
        if !self.rules.contains(cell) {
            Err(MoveError::OutOfBounds)
        } else if self.is_over() {
            Err(MoveError::GameOver)
        } else if self.at(cell).is_some() {
            Err(MoveError::Occupied)
        } else if self.floats(cell) {
            Err(MoveError::Floating)
        } else {
            Ok(())
        }
    }

    /// Plays a legal move.
    pub fn place(&mut self, cell: Cell) {
        debug_assert_eq!(self.check_move(cell), Ok(()));
        self.cells[self.rules.index(cell)] = Some(self.to_move());
        self.marks += 1;
        self.winning_run = self.winning_run_through(cell);
    }

    /// Undoes the latest [`place`](Self::place), which was on `cell`.
    pub fn take_back(&mut self, cell: Cell) {
        self.cells[self.rules.index(cell)] = None;
        self.marks -= 1;
        self.winning_run = None;
    }

    fn floats(&self, cell: Cell) -> bool {
        let below = Cell::new(cell.row + 1, cell.col);
        self.rules.gravity() && self.rules.contains(below) && self.at(below).is_none()
    }

    /// How many marks like the one on `cell` follow it without a break.
    fn reach(&self, cell: Cell, direction: Direction) -> usize {
        let mark = self.at(cell);
        direction
            .ray(cell, self.rules)
            .take_while(|&next| self.at(next) == mark)
            .count()
    }

    fn winning_run_through(&self, cell: Cell) -> Option<Run> {
        let run = |direction: Direction| {
            let before = self.reach(cell, direction.reversed());
            Run::around(cell, direction, before, self.reach(cell, direction))
        };
        Direction::ALL
            .into_iter()
            .map(run)
            .find(|run| self.rules.wins(run.len))
    }

    /// Every winning run on the board, each measured once from its first cell.
    fn winning_runs(&self) -> impl Iterator<Item = Run> {
        let marked = self.rules.cells().filter(|&cell| self.at(cell).is_some());
        marked
            .flat_map(|cell| Direction::ALL.map(|direction| (cell, direction)))
            .filter(|&(cell, direction)| self.at(direction.step(cell, -1)) != self.at(cell))
            .map(|(cell, direction)| Run::around(cell, direction, 0, self.reach(cell, direction)))
            .filter(|run| self.rules.wins(run.len))
    }

    fn check_counts(&self) -> Result<(), PositionError> {
        let players = self.rules.players();
        if let Some(&player) = self
            .cells
            .iter()
            .flatten()
            .find(|mark| mark.index() >= players)
        {
            return Err(PositionError::NoSuchPlayer { player, players });
        }
        let count = |player| {
            self.cells
                .iter()
                .filter(|&&mark| mark == Some(player))
                .count()
        };
        let counts: Vec<_> = (0..players).map(Player::from_index).map(count).collect();
        let due = |index| (self.marks + players - 1 - index) / players;
        if (0..players).map(due).eq(counts.iter().copied()) {
            Ok(())
        } else {
            Err(PositionError::Counts(counts))
        }
    }

    fn check_support(&self) -> Result<(), PositionError> {
        let floating = |&cell: &Cell| self.at(cell).is_some() && self.floats(cell);
        match self.rules.cells().find(floating) {
            Some(cell) => Err(PositionError::Floating(self.rules.cell_name(cell))),
            None => Ok(()),
        }
    }

    /// The winning run, if the board has one and a single last move can have made all of them.
    fn explain_win(&self) -> Result<Option<Run>, PositionError> {
        let Some(run) = self.winning_runs().next() else {
            return Ok(None);
        };
        let last_mover = Player::from_index((self.marks - 1) % self.rules.players());
        let mut winners = self.winning_runs().filter_map(|run| self.at(run.first));
        if let Some(winner) = winners.find(|&winner| winner != last_mover) {
            return Err(PositionError::PlayedOn { winner, last_mover });
        }
        let can_be_last = |cell: Cell| {
            let above = Cell::new(cell.row.wrapping_sub(1), cell.col);
            let covered = self.rules.gravity() && self.at(above).is_some();
            let mut before = self.clone();
            before.take_back(cell);
            !covered && before.winning_runs().next().is_none()
        };
        let last = run.cells().find(|&cell| can_be_last(cell));
        last.map(|cell| self.winning_run_through(cell))
            .ok_or(PositionError::NoLastMove(last_mover))
    }
}
