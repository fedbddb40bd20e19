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
    /// `0` for O, `.` or `_` for an empty cell, any common separator between cells, labels, discs
    /// or stones, or as a program's array.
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
        let given = rules.into();
        game_at(Grid::read(board, given)?, given)
    }

    /// The board as text, with `/` between rows.
    pub fn board(&self) -> String {
        write(self.position())
    }
}

/// Reads a board of a link or of stored data, which has no labels and is no array. That leaves
/// their readers out of a program that opens nothing else.
pub(super) fn read_plain(text: &str, given: PartialRules) -> Result<Game, ReadError> {
    game_at(Grid::read_plain(text, given)?, given)
}

fn game_at(Grid { rows, cols, cells }: Grid, given: PartialRules) -> Result<Game, ReadError> {
    let rules = PartialRules {
        rows: Some(rows),
        cols: Some(cols),
        ..given
    }
    .resolve()?;
    let position = Position::from_cells(rules, &cells).map_err(ReadError::Position)?;
    Ok(Game::from_position(position))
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
        |board| read_plain(board, rules.into()),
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
