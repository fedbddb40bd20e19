//! Boards as programs hold them.

use super::board;
use super::tokens::tokens;
use crate::game::Game;
use crate::limits;
use crate::notation::{Grid, ReadError, SyntaxErrorKind};
use crate::rules::{PartialRules, Player};

/// One cell of an array, as a program holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Square {
    /// A player's number, -1 for O, 0 for nobody, or an empty cell's own index.
    Number(i32),
    /// A player's letter, or a word for an empty cell such as `""`, `"-"` or `"b"`.
    Word(String),
}

impl Game {
    /// A game that starts from an array of rows, from the top. A single row is a whole board. Its
    /// shape and its rules are found as in [`from_board`](Self::from_board), and so three or more
    /// pairs of row and column are moves.
    ///
    /// ```
    /// use inarow::{Game, Rules, Square};
    ///
    /// let cells = [1, 0, -1, 0, 0, 0, 0, 0, 0].map(Square::Number);
    /// let game = Game::from_array(&[cells.to_vec()], Rules::TIC_TAC_TOE)?;
    /// assert_eq!(game.board(), "X-O/---/---");
    /// # Ok::<(), inarow::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A cell is unknown, the array does not fit `rules`, or the board is impossible.
    pub fn from_array(
        rows: &[Vec<Square>],
        rules: impl Into<PartialRules>,
    ) -> Result<Self, ReadError> {
        let given: PartialRules = rules.into();
        board::check_variant(given)?;
        let first = rows.first().map_or(0, Vec::len);
        if first == 0 || rows.iter().any(Vec::is_empty) {
            return Err(ReadError::syntax(SyntaxErrorKind::NoCells));
        }
        if let Some((row, cells)) = (1..)
            .zip(rows.iter().map(Vec::len))
            .find(|it| it.1 != first)
        {
            let kind = SyntaxErrorKind::RowLength { row, cells, first };
            return Err(ReadError::syntax(kind));
        }
        if rows.len() > 2
            && given.cols != Some(2)
            && let Some(pairs) = rows.iter().map(|row| pair(row)).collect::<Option<String>>()
        {
            return Self::from_board(&pairs, given);
        }
        let all = || rows.iter().flatten();
        let is_at = |(it, index): (&Square, i32)| !matches!(*it, Square::Number(n) if n != index);
        // Numbers that can all be players are players, unless the players have letters.
        let players = given.players.unwrap_or(2);
        let is_no_player = |it: &Square| match it {
            Square::Number(n) => usize::try_from(*n).is_ok_and(|n| n > players),
            Square::Word(word) => word.eq_ignore_ascii_case("x") || word.eq_ignore_ascii_case("o"),
        };
        let is_indexed =
            (0..2).any(|first| all().zip(first..).all(is_at)) && all().any(is_no_player);
        // Among cells that are empty in another way, 0 and 1 that take turns are the players.
        let count = |square: Square| all().filter(|&it| *it == square).count();
        let [zeros, ones] = [0, 1].map(Square::Number).map(count);
        let blanks = count(Square::Word(String::new()));
        let is_from_zero = zeros.min(blanks) > 0
            && zeros.abs_diff(ones) <= 1
            && zeros + ones + blanks == all().count();
        let mark = |square: &Square| match *square {
            Square::Number(number) if is_from_zero => Some(Player::new(number as u8 + 1)),
            Square::Number(number) if is_indexed || number == 0 => Some(None),
            Square::Number(-1) => Some(Some(Player::O)),
            Square::Number(n @ 1..) if n as usize <= limits::PLAYERS => Some(Player::new(n as u8)),
            Square::Number(_) => None,
            Square::Word(ref word) => {
                match tokens(word).ok()?.0.replace(['"', ' ', '\t'], "").as_str() {
                    "" | "-" | "_" | "." | "B" => Some(None),
                    letter => Player::from_letter(letter.parse().ok()?).map(Some),
                }
            }
        };
        let cells = all().enumerate().map(|(place, square)| {
            let (row, col) = (place / first, place % first);
            mark(square).ok_or(ReadError::Square { row, col })
        });
        let grid = Grid::new(rows.len(), first, cells.collect::<Result<_, _>>()?);
        let may_turn = grid.cells.iter().flatten().count() > board::FEW_MARKS;
        let board = board::shaped(grid, given, may_turn)?;
        Ok(board::game(&[board], &|it| it.rules(given))?.0)
    }
}

/// The row as a line of text, if it could be a move.
fn pair(row: &[Square]) -> Option<String> {
    match row {
        [Square::Number(row @ 0..), Square::Number(col @ 0..)] => Some(format!("{row} {col}\n")),
        _ => None,
    }
}
