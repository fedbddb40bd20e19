//! Boards: `X-O/---/---`.

use super::{ReadError, Record, pasted};
use crate::game::Game;
use crate::rules::{PartialRules, Player, Position};

impl Game {
    /// A game that starts from `board`, given row by row from the top left.
    ///
    /// `/` or line breaks give the board's shape. Without them it has the shape in `rules`, or
    /// else is square or 6×7. Boards are read as people type, draw or paste them: in either case, with
    /// `0` for O, `.` or `_` for an empty cell, any common separator between cells, labels, discs
    /// or stones, or as a program's array.
    ///
    /// Without `k`, a board of 6×7 is Connect Four unless a mark floats, and one of 15×15, 19×19 or
    /// 20×20 is five in a row, or six in Connect6. On any other, `k` is the shorter side.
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
    /// The text cannot be read, is ambiguous or does not fit `rules`, or the board is impossible,
    /// or the variant [needs the moves](crate::Variant::needs_moves).
    pub fn from_board(board: &str, rules: impl Into<PartialRules>) -> Result<Self, ReadError> {
        Ok(pasted::board(board, rules.into())?.0)
    }

    /// The board as text, with `/` between rows.
    pub fn board(&self) -> String {
        write(self.position())
    }
}

impl Record {
    /// Reads what [`Game::from_board`] reads, and says how it was read.
    ///
    /// # Errors
    ///
    /// Those of [`Game::from_board`].
    pub fn from_board(board: &str, rules: PartialRules) -> Result<Self, ReadError> {
        Ok(Self {
            rules_are_inferred: rules.k.is_none(),
            ..pasted::record(&pasted::board(board, rules)?)
        })
    }
}

/// The board that a game started from, unless it was empty.
pub(super) fn of_start(game: &Game) -> Option<String> {
    (game.position().ply() > game.history().len()).then(|| write(&game.start()))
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
