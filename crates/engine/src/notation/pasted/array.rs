//! Boards as programs print them: JSON, NumPy, CSV, and grids that number their empty cells.

use crate::limits;
use crate::notation::{ReadError, SyntaxErrorKind, normalize};

/// What one entry of an array says.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Mark(char),
    Empty,
    Number(i32),
}

/// The board in the plain form, or what is wrong with the text as an array.
pub(super) fn as_plain(text: &str) -> Result<String, ReadError> {
    use SyntaxErrorKind::{ArrayCells, NoCells, ShortArray};
    let bad_cells = || ReadError::syntax(ArrayCells);
    let rows = rows(text).ok_or_else(bad_cells)?;
    let all = || rows.iter().flatten().copied();
    // Beside letters, a number is an empty cell's own index. Without them, it is a player.
    let is_indexed = |first| {
        let mut cells = all().zip(first..);
        !all().any(|entry| entry == Entry::Empty)
            && cells.all(|(entry, index)| !matches!(entry, Entry::Number(n) if n != index))
    };
    let has_letters = all().any(|entry| matches!(entry, Entry::Mark(_)));
    let is_indexed = (has_letters || all().count() == 9) && (is_indexed(0) || is_indexed(1));
    let letter = |entry: &Entry| match *entry {
        Entry::Mark(letter) => Some(letter),
        Entry::Empty | Entry::Number(0) => Some('-'),
        Entry::Number(_) if is_indexed => Some('-'),
        Entry::Number(1) if !has_letters => Some('X'),
        Entry::Number(2 | -1) if !has_letters => Some('O'),
        Entry::Number(_) => None,
    };
    let has = |number| all().any(|entry| entry == Entry::Number(number));
    match (rows.len(), all().count()) {
        (_, 0) => return Err(ReadError::syntax(NoCells)),
        // A few numbers are more likely moves.
        (1, ..9) => return Err(ReadError::syntax(ShortArray)),
        (rows, _) if rows > limits::SIDE => return Err(ReadError::TOO_MANY_ROWS),
        _ => {}
    }
    // -1 beside 2 is another code than these.
    if has(2) && has(-1) {
        return Err(bad_cells());
    }
    // Without brackets, a row of blanks or hyphens would have been taken for a rule.
    if !text.contains('[') && rows.len() > 1 && all().any(|entry| entry == Entry::Empty) {
        return Err(bad_cells());
    }
    let plain = rows.iter().map(|row| row.iter().map(letter).collect());
    let plain: Option<Vec<String>> = plain.collect();
    Ok(plain.ok_or_else(bad_cells)?.join("/"))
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
    let field: String = field.chars().filter_map(normalize).collect();
    Some(match field.trim() {
        "X" => Entry::Mark('X'),
        "O" => Entry::Mark('O'),
        "" | "-" | "_" | "." | "B" | "NULL" | "NONE" | "NIL" | "UNDEFINED" => Entry::Empty,
        number => {
            let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
            fraction.bytes().all(|digit| digit == b'0').then_some(())?;
            // Digits that run together are a list of moves.
            (whole.len() <= 3).then_some(Entry::Number(whole.parse().ok()?))?
        }
    })
}
