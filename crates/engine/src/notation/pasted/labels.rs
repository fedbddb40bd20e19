//! The numbers and letters round a board. They are told from cells by counting up or down.

use super::sheet::Line;
use super::tokens::{cells, has, only};

/// Removes the labels above and below the board, and returns how many columns they name.
pub(super) fn remove_headers(lines: &mut [Line]) -> Option<usize> {
    let is_written = |it: &Line| it.0.contains(|c: char| c.is_alphanumeric() || c == '.');
    let (top, bottom) = (
        lines.iter().position(is_written)?,
        lines.iter().rposition(is_written)?,
    );
    let mut remove = |end: usize| count(&cells(&lines[end].0)).inspect(|_| lines[end].0.clear());
    remove(top).or(remove(bottom))
}

/// Removes the labels at the left or the right of the rows. Returns whether there were any.
pub(super) fn remove_side(lines: &mut [Line], has_header: bool, is_left: bool) -> bool {
    let turn = |it: &str| -> String {
        if is_left {
            it.into()
        } else {
            it.chars().rev().collect()
        }
    };
    let split = |line: &mut Line| {
        let row = turn(&line.0);
        let row = row.trim_start_matches([' ', '\t', ',', '|']);
        let digits = row.bytes().take_while(u8::is_ascii_digit).count();
        let (label, rest) = row.split_at_checked(digits.max(1))?;
        label
            .contains(char::is_alphanumeric)
            .then(|| (turn(label), rest.to_owned()))
    };
    let rows: Vec<_> = lines
        .iter_mut()
        .filter_map(|it| Some((split(it)?, it)))
        .collect();
    let labels = || rows.iter().map(|((label, _), _)| &label[..]);
    let rests = || rows.iter().map(|((_, rest), _)| rest);
    let (down, up): (String, String) = (labels().collect(), labels().rev().collect());
    // Without a header, 0, 1 and 2 beside more numbers are cells.
    let is_numbers = |it: &String| has(it, "012") && only(&cells(it), "012-.");
    let are_cells = !has_header && only(&down, "012") && rests().all(is_numbers);
    let are_labels = !are_cells && [count(&down), count(&up)].contains(&Some(rows.len()));
    let stop = usize::from(rests().all(|it| it.starts_with(". ")));
    for ((_, rest), line) in rows.into_iter().filter(|_| are_labels) {
        line.0 = turn(&rest[stop..]);
    }
    are_labels
}

/// How many labels run together here, if three or more count up from 0, 1 or A. Digits may start
/// again after 9 or have a leading 0, and letters may skip I, as in Go.
fn count(labels: &str) -> Option<usize> {
    let letter = |place: usize| char::from(b'A' + (place % 26) as u8).to_string();
    let label = |series: usize, place: usize| match (series / 2, place + series % 2) {
        (0, number) => number.to_string(),
        (1, number) => (number % 10).to_string(),
        (2, number) => format!("{number:02}"),
        (_, skipping) => letter(if place < 8 { place } else { skipping }),
    };
    (0..8).find_map(|series| {
        let (mut rest, mut count) = (labels, 0);
        while !rest.is_empty() {
            (rest, count) = (rest.strip_prefix(&label(series, count))?, count + 1);
        }
        (count >= 3).then_some(count)
    })
}
