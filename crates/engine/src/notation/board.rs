//! Boards: `X-O/---/---`.

use super::ReadError;
use super::grid::Grid;
use crate::game::Game;
use crate::rules::{PartialRules, Player, Position};

impl Game {
    /// A game that starts from `board`, given row by row from the top left.
    ///
    /// `/` or line breaks give the board's shape. Without them it has the shape in `rules`, or
    /// else is square. Boards are read as people type, draw or paste them: in either case, with
    /// `0` for O, `.` or `_` for an empty cell, and any common separator between cells.
    ///
    /// ```
    /// use inarow::{Game, PartialRules};
    ///
    /// let game = Game::from_board("x.0 ... ...", PartialRules::default())?;
    /// assert_eq!(game.board(), "X-O/---/---");
    /// # Ok::<(), inarow::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text cannot be read, is ambiguous or does not fit `rules`, or the board is impossible.
    pub fn from_board(board: &str, rules: impl Into<PartialRules>) -> Result<Self, ReadError> {
        read(board, rules.into()).map(Self::from_position)
    }

    /// The board as text, with `/` between rows.
    pub fn board(&self) -> String {
        write(self.position())
    }
}

fn read(text: &str, given: PartialRules) -> Result<Position, ReadError> {
    let Grid { rows, cols, cells } = Grid::read(text, given)?;
    let rules = PartialRules {
        rows: Some(rows),
        cols: Some(cols),
        ..given
    }
    .resolve()?;
    Position::from_cells(rules, &cells).map_err(ReadError::Position)
}

/// The board that a game started from, unless it was empty.
pub(super) fn of_start(game: &Game) -> Option<String> {
    (game.position().marks() > game.history().len()).then(|| write(&game.start()))
}

/// The game that starts from what [`of_start`] gave.
#[cfg(feature = "serde")]
pub(super) fn start(rules: crate::rules::Rules, board: Option<&str>) -> Result<Game, ReadError> {
    board.map_or_else(
        || Ok(Game::new(rules)),
        |board| Game::from_board(board, rules),
    )
}

fn write(position: &Position) -> String {
    let mut text = String::new();
    for cell in position.rules().cells() {
        if cell.col == 0 && cell.row > 0 {
            text.push('/');
        }
        text.push(position.at(cell).map_or('-', Player::letter));
    }
    text
}
