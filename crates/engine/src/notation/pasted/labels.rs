//! The numbers and letters around a board. They are told from cells by counting up or down.

use super::blank_lines;
use crate::notation::normalize;

const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// The board without its labels, if it has any.
pub(super) fn remove(text: &str) -> Option<String> {
    let text: String = text
        .replace("\r\n", "\n")
        .chars()
        .filter_map(normalize)
        .collect();
    // Markdown aligns a table's columns with colons.
    let text = blank_lines(&text, |line| line.contains(":-") || line.contains("-:"));
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let worded = |line: &String| line.contains(char::is_alphanumeric);
    let mut cols = None;
    for end in [
        lines.iter().position(worded),
        lines.iter().rposition(worded),
    ]
    .into_iter()
    .flatten()
    {
        if let Some(width) = header_width(&lines[end]) {
            cols = Some(width);
            lines[end].clear();
            remove_underline(&mut lines, end);
        }
    }
    let mut has_labels = cols.is_some();
    for _ in ["left", "right"] {
        has_labels |= remove_first_column(&mut lines, cols, has_labels);
        lines = lines.iter().map(|line| mirror(line)).collect();
    }
    has_labels.then(|| lines.join("\n"))
}

/// The number of columns that a line names: `A B C`, `0 1 2` or `1234567`.
fn header_width(line: &str) -> Option<usize> {
    let words: Vec<_> = line
        .split(|c: char| !c.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .collect();
    let labels = match words[..] {
        [joined] => joined.split_inclusive(|_| true).collect(),
        _ => words,
    };
    (!line.contains(['.', '[']) && counts(&labels)).then_some(labels.len())
}

/// Clears the hyphens between a header and a board whose empty rows look different.
fn remove_underline(lines: &mut [String], header: usize) {
    let is_stroke = |line: &str| line.contains("---") && line.trim().chars().all(|c| c == '-');
    if lines
        .iter()
        .any(|line| line.trim().contains(['.', '_', ' ']))
    {
        let (above, below) = lines.split_at_mut(header);
        let is_drawn = |line: &&mut String| !line.trim().is_empty();
        let beside = [
            above.iter_mut().rfind(is_drawn),
            below.iter_mut().find(is_drawn),
        ];
        beside
            .into_iter()
            .flatten()
            .filter(|line| is_stroke(line))
            .for_each(String::clear);
    }
}

/// Blanks the first word of each row, if those words count. Returns whether they do.
fn remove_first_column(lines: &mut [String], cols: Option<usize>, has_header: bool) -> bool {
    let mut rows: Vec<_> = lines
        .iter_mut()
        .filter_map(|line| Some((first_word(line)?, line)))
        .collect();
    let labels: Vec<_> = rows
        .iter()
        .map(|(word, line)| &line[word.clone()])
        .collect();
    // Some letters are players, so alone they are not taken for labels.
    let is_lettered = labels
        .iter()
        .any(|label| label.contains(char::is_alphabetic));
    let reversed: Vec<_> = labels.iter().rev().copied().collect();
    if !counts(&labels) && !counts(&reversed) || is_lettered && !has_header {
        return false;
    }
    let cols = cols.unwrap_or(rows.len());
    for (word, line) in &mut rows {
        let rest = line[word.end..].trim_start_matches([':', ')']);
        // With as many bars as cells, the first sets off the label, and is no part of a frame.
        let is_set_off = rest.matches(BARS).count() == cols;
        let after_bar = rest.trim_start().strip_prefix(BARS);
        let rest = after_bar.filter(|_| is_set_off).unwrap_or(rest);
        let blank = " ".repeat(line.chars().count() - rest.chars().count());
        **line = blank + rest;
    }
    true
}

/// Where a line has its first number, or else its first letter, with only a frame before it.
fn first_word(line: &str) -> Option<std::ops::Range<usize>> {
    let rest = line.trim_start().trim_start_matches(BARS).trim_start();
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    let letter = usize::from(rest.starts_with(|c: char| c.is_ascii_alphabetic()));
    let start = line.len() - rest.len();
    Some(start..start + digits.max(letter)).filter(|word| !word.is_empty())
}

/// The line from right to left, but with its numbers as they were.
fn mirror(line: &str) -> String {
    let characters: Vec<char> = line.chars().collect();
    let pieces = characters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    pieces.rev().flatten().collect()
}

/// Whether three or more labels count up from 0, 1 or A. Digits may start again after 9, and
/// letters may skip I, as in Go.
fn counts(labels: &[&str]) -> bool {
    let numbers = |first: usize| {
        let mut numbered = labels.iter().zip(first..);
        numbered.all(|(label, n)| label.parse().is_ok_and(|it: usize| it == n || it == n % 10))
    };
    let letters = |skipped| {
        let alphabet = ('A'..='Z').filter(|&letter| Some(letter) != skipped);
        labels
            .iter()
            .map(|label| label.parse().ok())
            .eq(alphabet.map(Some).take(labels.len()))
    };
    labels.len() >= 3 && (numbers(0) || numbers(1) || letters(None) || letters(Some('I')))
}
