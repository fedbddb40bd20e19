//! Hyphens and underscores that draw a board's lines, where they could also be empty cells.

use super::blank_lines;

const MARKS: [char; 4] = ['X', 'O', 'x', 'o'];

/// The text without its lines of strokes, if the rows with marks show empty cells in another way.
pub(super) fn remove_rules(text: &str) -> Option<String> {
    let marked: String = text
        .split_inclusive(['\n', '\r'])
        .filter(|line| line.contains(MARKS))
        .collect();
    let [hyphens, underscores, dots, bars] = ['-', '_', '.', '|'].map(|it| marked.contains(it));
    let has_other_cells = dots || ["| |", "|  ", "  |"].iter().any(|it| marked.contains(it));
    let strokes = [
        ('-', !hyphens && (has_other_cells || underscores)),
        ('_', !underscores && (has_other_cells || hyphens)),
    ];
    let is_rule = |line: &str| {
        strokes.into_iter().any(|(stroke, is_no_cell)| {
            line.contains(stroke)
                && line
                    .chars()
                    .all(|c| c == stroke || c == '|' || c.is_whitespace())
                && (is_no_cell || bars && !line.contains('|'))
        })
    };
    Some(blank_lines(text, is_rule)).filter(|rest| rest != text)
}

/// The text with spaces for its underscores, if its marks stand on them: `_X_|___|_O_`.
pub(super) fn remove_underlining(text: &str) -> Option<String> {
    let lines: Vec<_> = text
        .split(['\n', '\r'])
        .filter(|line| line.contains('|'))
        .collect();
    let is_cell = |field: &&str| {
        field
            .split_once(MARKS)
            .map_or(field.chars().all(|c| c == '_'), |(left, right)| {
                left == right
            })
    };
    let is_row = |line: &&str| {
        let mut fields = line.split('|').map(str::trim).filter(|it| !it.is_empty());
        (fields.clone().count() > 1 || !line.contains('_')) && fields.all(|it| is_cell(&it))
    };
    let stands_on_line = ["_X_", "_O_", "_x_", "_o_"]
        .iter()
        .any(|it| text.contains(it));
    let (last, others) = lines.split_last()?;
    (stands_on_line && !others.is_empty() && lines.iter().all(is_row)).then(|| {
        // Only the last row can lack its underscores. Any other bare line is padding.
        let rows = others
            .iter()
            .filter(|line| line.contains('_') || line.contains(MARKS));
        let rows: Vec<_> = rows
            .chain([last])
            .map(|line| line.replace('_', " "))
            .collect();
        rows.join("\n")
    })
}
