//! A game that can be stepped through.

use inarow::{Cell, Game, MoveError, Player, Status};

/// A line of moves, and the position on it that is being shown.
#[derive(Clone)]
pub struct Timeline {
    game: Game,
    /// Every move, of which `game` has played the first few.
    line: Vec<Cell>,
}

impl Timeline {
    /// Shows `game` after its last move.
    pub fn new(game: Game) -> Self {
        let line = game.history().to_vec();
        Self { game, line }
    }

    /// The position shown.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn line(&self) -> &[Cell] {
        &self.line
    }

    /// How many moves lead to the position shown.
    pub fn ply(&self) -> usize {
        self.game.history().len()
    }

    pub fn is_at_end(&self) -> bool {
        self.ply() == self.line.len()
    }

    /// Whose turn it is, unless the game is over.
    pub fn to_move(&self) -> Option<Player> {
        match self.game.status() {
            Status::Turn { player, .. } => Some(player),
            _ => None,
        }
    }

    /// The game after the line's last move.
    pub fn whole(&self) -> Game {
        let mut end = self.clone();
        end.go_to(self.line.len());
        end.game
    }

    /// Each move of the line, and who made it.
    pub fn moves(&self) -> Vec<(Player, Cell)> {
        let whole = self.whole();
        let with_mover = |&cell| Some((whole.at(cell)?, cell));
        self.line.iter().filter_map(with_mover).collect()
    }

    /// Where a mark aimed at `cell` comes to rest, if there is room. It may be forbidden there.
    pub fn target(&self, cell: Cell) -> Option<Cell> {
        self.to_move()?;
        let rules = self.game.rules();
        if rules.gravity() {
            self.game.landing(cell.col).ok()
        } else {
            (rules.contains(cell) && self.game.at(cell).is_none()).then_some(cell)
        }
    }

    /// Plays a move in place of whatever lay ahead, if it is legal.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let ply = self.ply();
        self.game.play(cell)?;
        self.line.truncate(ply);
        self.line.push(cell);
        Ok(())
    }

    /// Shows the position after `ply` moves, or the last one if there are fewer.
    pub fn go_to(&mut self, ply: usize) {
        while self.ply() > ply && self.game.undo() {}
        while self.ply() < ply.min(self.line.len()) && self.game.redo() {}
    }

    /// Forgets the moves that lie ahead.
    pub fn cut(&mut self) {
        self.line.truncate(self.ply());
    }
}
