//! Boards as programs hold and print them: arrays, JSON, NumPy, CSV, and grids that number their
//! empty cells.

use crate::game::Game;
use crate::limits;
use crate::notation::{ReadError, SyntaxErrorKind, board, normalize};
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

/// What one entry of an array says.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Mark(Player),
    Empty,
    Number(i32),
}

impl Entry {
    fn of_word(word: &str) -> Option<Self> {
        let word: String = word.chars().filter_map(normalize).collect();
        match word.trim() {
            "" | "-" | "_" | "." | "B" | "NULL" | "NONE" | "NIL" | "UNDEFINED" => Some(Self::Empty),
            letter => Player::from_letter(letter.parse().ok()?).map(Self::Mark),
        }
    }

    /// Its character in the plain form.
    fn letter(self, is_indexed: bool) -> Option<char> {
        match self {
            Self::Mark(player) => Some(player.letter()),
            Self::Empty | Self::Number(0) => Some('-'),
            Self::Number(_) if is_indexed => Some('-'),
            Self::Number(-1) => Some(Player::O.letter()),
            Self::Number(number @ 1..) if number as usize <= limits::PLAYERS => {
                Some(Player::from_index(number as usize - 1).letter())
            }
            Self::Number(_) => None,
        }
    }
}

impl Game {
    /// A game that starts from an array of rows, from the top. A single row is a whole board, of
    /// the shape in `rules` or else square.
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
        if rows.iter().any(Vec::is_empty) {
            return Err(ReadError::syntax(SyntaxErrorKind::NoCells));
        }
        let rows = convert(rows, |square| match square {
            Square::Number(number) => Some(Entry::Number(*number)),
            Square::Word(word) => Entry::of_word(word),
        })?;
        // Numbers that can all be players are players, even where each is its cell's index.
        let players = given.players.unwrap_or(2);
        let is_no_player =
            |entry: &Entry| matches!(*entry, Entry::Number(n @ 0..) if n as usize > players);
        let is_indexed = is_indexed(&rows) && rows.iter().flatten().any(is_no_player);
        board::read_plain(&plain(&rows, is_indexed)?, given)
    }
}

/// Converts each cell, or says where the first is that `read` does not know.
fn convert<T, U>(
    rows: &[Vec<T>],
    read: impl Fn(&T) -> Option<U>,
) -> Result<Vec<Vec<U>>, ReadError> {
    let convert_row = |(row, cells): (usize, &Vec<T>)| {
        let convert_cell = |(col, cell)| read(cell).ok_or(ReadError::Square { row, col });
        cells.iter().enumerate().map(convert_cell).collect()
    };
    rows.iter().enumerate().map(convert_row).collect()
}

/// Whether each number is the index of its cell, as some programs show an empty one.
fn is_indexed(rows: &[Vec<Entry>]) -> bool {
    let all = || rows.iter().flatten().copied();
    let counts_from = |first| {
        all().zip(first..).all(|(entry, index)| match entry {
            Entry::Mark(_) => true,
            Entry::Empty => false,
            Entry::Number(number) => number == index,
        })
    };
    (has_letters(rows) || all().count() == 9) && (counts_from(0) || counts_from(1))
}

fn has_letters(rows: &[Vec<Entry>]) -> bool {
    rows.iter()
        .flatten()
        .any(|entry| matches!(entry, Entry::Mark(_)))
}

fn plain(rows: &[Vec<Entry>], is_indexed: bool) -> Result<String, ReadError> {
    let rows = convert(rows, |entry| entry.letter(is_indexed))?;
    Ok(rows.join(&'/').into_iter().collect())
}

/// The board in the plain form, or what is wrong with the text as an array.
pub(super) fn as_plain(text: &str) -> Result<String, ReadError> {
    use SyntaxErrorKind::{ArrayCells, NoCells, ShortArray};
    let bad_cells = || ReadError::syntax(ArrayCells);
    let rows = rows(text).ok_or_else(bad_cells)?;
    let all = || rows.iter().flatten().copied();
    match (rows.len(), all().count()) {
        (_, 0) => return Err(ReadError::syntax(NoCells)),
        // A few numbers are more likely moves.
        (1, ..9) => return Err(ReadError::syntax(ShortArray)),
        (rows, _) if rows > limits::SIDE => return Err(ReadError::TOO_MANY_ROWS),
        _ => {}
    }
    // Text may come from a program with another code, so it must keep to one for two players.
    let (is_indexed, has_letters) = (is_indexed(&rows), has_letters(&rows));
    let keeps_to = |o: i32| {
        all().all(|entry| match entry {
            Entry::Mark(player) => player == Player::X || player == Player::O,
            Entry::Empty | Entry::Number(0) => true,
            Entry::Number(number) => is_indexed || !has_letters && (number == 1 || number == o),
        })
    };
    if !keeps_to(2) && !keeps_to(-1) {
        return Err(bad_cells());
    }
    // Without brackets, a row of blanks or hyphens would have been taken for a rule.
    if !text.contains('[') && rows.len() > 1 && all().any(|entry| entry == Entry::Empty) {
        return Err(bad_cells());
    }
    plain(&rows, is_indexed)
}

/// The rows are the innermost brackets, or where there are none, the lines that are not rules.
fn rows(text: &str) -> Option<Vec<Vec<Entry>>> {
    let rows: Vec<&str> = if text.contains('[') {
        let inner = text
            .split('[')
            .skip(1)
            .filter_map(|rest| rest.split_once(']'));
        inner
            .map(|(row, _)| row)
            .filter(|row| !row.is_empty())
            .collect()
    } else {
        let is_rule =
            |line: &str| !line.contains(|c: char| c.is_alphanumeric() || ".,;".contains(c));
        let lines = text.split(['\n', '\r']).filter(|line| !is_rule(line));
        lines
            .map(|line| line.trim().trim_matches(['|', '│']))
            .collect()
    };
    let row = |row: &str| {
        let without_last_comma = row.trim().strip_suffix(',');
        let row = without_last_comma
            .filter(|_| text.contains('['))
            .unwrap_or(row);
        let separator = [',', ';', '|', '│']
            .into_iter()
            .find(|&it| row.contains(it));
        let is_board = rows.len() > 1 || row.trim().len() == 9 && row.contains('0');
        let is_digits = is_board && row.bytes().all(|byte| matches!(byte, b'0'..=b'2'));
        let mut fields: Vec<_> = match separator {
            None if is_digits && row.len() <= limits::SIDE => {
                row.split_inclusive(|_| true).collect()
            }
            Some(separator) => row
                .split(separator)
                .take(limits::SIDE * limits::SIDE + 1)
                .collect(),
            None => row
                .split_whitespace()
                .take(limits::SIDE * limits::SIDE + 1)
                .collect(),
        };
        // The UCI data set has a label after a board's nine fields.
        if fields.len() == 10 && rows.len() == 1 {
            fields.pop_if(|label| label.trim().len() > 1 && entry(label).is_none());
        }
        fields.into_iter().map(entry).collect()
    };
    // One row past the limit is enough to refuse it.
    rows.iter()
        .copied()
        .take(limits::SIDE + 1)
        .map(row)
        .collect()
}

fn entry(field: &str) -> Option<Entry> {
    Entry::of_word(field).or_else(|| {
        let field: String = field.chars().filter_map(normalize).collect();
        let number = field.trim();
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        fraction.bytes().all(|digit| digit == b'0').then_some(())?;
        // Digits that run together are a list of moves.
        (whole.len() <= 3).then_some(Entry::Number(whole.parse().ok()?))
    })
}
