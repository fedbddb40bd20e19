//! The ways to cut lines into rows of cells. None knows whether its rows make a board.

use super::labels::{remove_headers, remove_side};
use super::sheet::{Line, Sheet};
use super::tokens::{STROKES, cells, has, is_cell, only};
use crate::limits::SIDE;

/// The cells in an en dash and an em dash. Word processors put those for up to three hyphens.
const DASHES: [(usize, usize); 5] = [(1, 1), (1, 2), (2, 2), (1, 3), (2, 3)];
const PADDING: [char; 5] = [' ', '\t', ',', '|', ':'];
const CORNERS: [char; 3] = ['+', '#', '|'];

/// One way to cut a sheet.
#[derive(Clone, Default)]
pub(super) struct Layout {
    pub rows: Vec<Line>,
    /// How far it is from the letter of the text. Of two that fit as well, the nearer is taken.
    pub liberties: usize,
    /// The number of columns that a header names.
    pub width: Option<usize>,
    has_side_labels: bool,
    /// Whether each cell stands apart, so that `-1` and `0.0` are one each.
    pub is_spaced: bool,
    /// Whether it is a spreadsheet's, whose last rows may be blank without being the board's.
    pub has_blank_fields: bool,
}

/// Every layout. Those with their labels removed are first, since theirs are the faults to report.
pub(super) fn layouts(sheet: &Sheet) -> Vec<Layout> {
    let mut start = Layout::default().with(sheet.lines.clone());
    start = start.map(0, |it| it.replace(';', ","));
    let mut starts = vec![start.clone()];
    (start.width, start.liberties) = (remove_headers(&mut start.rows), 1);
    starts.extend(start.width.map(|_| start.clone()));
    for is_left in [true, false] {
        start.has_side_labels |= remove_side(&mut start.rows, start.width.is_some(), is_left);
    }
    starts.extend(start.has_side_labels.then_some(start));

    let mut layouts = Vec::new();
    for mut start in starts.into_iter().rev() {
        start.is_spaced = !start.any(|it| whole_numbers(it).is_none());
        if start.is_spaced {
            start = start.map(0, |it| whole_numbers(it).unwrap_or_default());
        }
        for start in [&start].into_iter().chain(&start.without_underlining()) {
            for (body, rules) in start.without_rules(sheet.is_drawn()) {
                layouts.extend(body.cuts(&rules));
            }
        }
        layouts.extend([1, 2].iter().filter_map(|&it| start.spaces_as_cells(it)));
        // Stones may stand on the crossings of a grid's lines.
        if start.any(|it| has(it, "#+=") && has(it, "XOBWkw")) {
            let points = start.map(0, |it| cells(&it.replace('#', ".").replace('-', "")));
            layouts.push(points.filter(|it| !it.is_empty()));
        }
    }
    layouts
}

/// The line with one symbol for each number, unless it has cells that run together. `m` is -1, and
/// `a` to `j` are the numbers from 10 on, by their last digit.
fn whole_numbers(line: &str) -> Option<String> {
    // Three digits may be a row of three cells, unless the line is much longer.
    let (mut whole, longest) = (String::new(), 2 + usize::from(cells(line).len() > 12));
    for piece in line.split_inclusive(|it| !is_cell(it)) {
        let word = piece.trim_end_matches(|it| !is_cell(it));
        let number = word.trim_end_matches("E+00");
        let (number, fraction) = number.split_once('.').unwrap_or((number, ""));
        match number.as_bytes() {
            _ if word.len() == 1 || !word.contains(char::is_alphanumeric) => whole += word,
            _ if !only(fraction, "0") => return None,
            b"-1" => whole.push('m'),
            &([digit @ b'0'..=b'9'] | [b'-', digit @ b'0']) => whole.push(digit.into()),
            [b'1'..=b'9', .., last] if number.len() <= longest && only(number, "0123456789") => {
                whole.push((last - b'0' + b'a').into());
            }
            _ => return None,
        }
        whole += &piece[word.len()..];
    }
    Some(whole)
}

impl Layout {
    pub fn any(&self, test: impl Fn(&str) -> bool) -> bool {
        self.rows.iter().any(|it| test(&it.0))
    }

    pub fn has(&self, set: &str) -> bool {
        self.any(|it| has(it, set))
    }

    pub fn has_cells(&self) -> bool {
        self.any(|it| !it.is_empty())
    }

    fn with(&self, rows: Vec<Line>) -> Self {
        Self { rows, ..*self }
    }

    fn filter(&self, keeps: impl Fn(&str) -> bool) -> Self {
        let kept = self.rows.iter().filter(|it| keeps(&it.0));
        self.with(kept.cloned().collect())
    }

    fn map(&self, liberties: usize, change: impl Fn(&str) -> String) -> Self {
        let mut changed = self.with(self.rows.iter().map(|it| (change(&it.0), it.1)).collect());
        changed.liberties += liberties;
        changed
    }

    /// With spaces for underscores, if marks stand on them: `_X_|___|_O_`.
    fn without_underlining(&self) -> Option<Self> {
        let last = self.rows.iter().rfind(|it| it.0.contains('|'))?.1;
        let is_underlined = self.any(|it| it.contains("_X_") || it.contains("_O_"));
        let mut bare = is_underlined.then(|| self.clone())?;
        // Only the last row can lack its underscores. Any other bare line is padding.
        bare.rows.retain(|it| it.1 == last || has(&it.0, "_XO"));
        Some(bare.map(0, |it| it.replace('_', " ")))
    }

    /// Each way to sort the lines into rows and the rules that are drawn between them.
    fn without_rules(&self, is_drawn: bool) -> Vec<(Self, Self)> {
        let is_sure = |line: &str| line.contains(|it| is_cell(it) && !STROKES.contains(&it));
        let has_stretch = |line: &str| line.split(|it| !is_cell(it)).any(|it| it.len() > 1);
        let has_blank = |line: &str| line.contains('|') && line.split('|').any(|it| only(it, " "));
        let (sure, has_bars) = (self.filter(is_sure), self.has("|"));
        let is_used = |stroke: &&char| sure.any(|it| it.contains(**stroke));
        let used: String = STROKES.iter().filter(is_used).collect();
        let shows_empty = !used.is_empty() || sure.has(".*0kw") || sure.any(has_blank);
        let is_dense = sure.any(has_stretch);
        // From 0 for a row to 3 for a rule.
        let doubt = |line: &str| match line {
            _ if is_sure(line) => 0,
            _ if has(line, "=:") || has(line, "#") && !has(line, "-") => 3,
            _ if !is_drawn || !line.contains(STROKES) => 0,
            _ if line.contains('|') != has_bars || has_stretch(line) && !is_dense => 2,
            _ => usize::from(shows_empty && !has(line, &used)),
        };
        let lines = self.filter(|it| !only(it, " ")).rows;
        let count = |lines: &[Line], level| lines.iter().filter(|it| doubt(&it.0) == level).count();
        // What could be a row is a rule only at the edge, under a table's head, or between all rows.
        let inner = lines.get(1 + usize::from(has_bars)..lines.len().saturating_sub(1));
        let inner = count(inner.unwrap_or_default(), 1);
        let is_regular = inner == 0 || inner + 2 >= count(&lines, 0);
        let sort = |most| {
            // In a tall grid, each row has lines of bare bars above or below the one with its marks.
            let is_rule = |it: &str| doubt(it) > most;
            let groups = lines.split(|it| is_rule(&it.0)).filter(|it| !it.is_empty());
            let is_filled = |it: &&Line| it.0.contains(is_cell);
            let is_padded = |it: &[Line]| it.len() > 1 && it.iter().filter(is_filled).count() < 2;
            let is_tall = groups.clone().count() > 1 && groups.clone().all(is_padded);
            let middle = |it: &[Line]| vec![it.iter().find(is_filled).unwrap_or(&it[0]).clone()];
            let rows = groups.flat_map(|it| if is_tall { middle(it) } else { it.to_vec() });
            (self.with(rows.collect()), self.filter(is_rule))
        };
        let levels = [is_regular, count(&lines, 1) > 0, count(&lines, 2) > 0];
        (0..3).filter(|&most| levels[most]).map(sort).collect()
    }

    /// The rows as their symbols, and as the fields between their separators.
    fn cuts(&self, rules: &Self) -> Vec<Self> {
        let separator = ["|", ","].into_iter().find(|it| self.has(it));
        let separator = separator.unwrap_or("\t");
        let has_group = |row: &str| row.split(separator).any(|it| cells(it).len() > 1);
        let is_grouped = !self.has(separator) || self.any(has_group);
        // Where empty cells are written out, a blank is probably none.
        let blank = if self.has("X") { "B" } else { "0" };
        let is_spelt = is_grouped || self.has(".*-_+~^") || self.has(blank);
        let is_blank_row = |it: &str| has(it, separator) && (separator == "|" || !is_spelt);
        let body = self.filter(|it| it.contains(is_cell) || is_blank_row(it));
        let has_gap = |row: &str| row.replace(' ', "").contains(&separator.repeat(2));

        // Among dots or hyphens, a large board may show its star points as crossings or commas.
        let has_stars = is_grouped && body.rows.len() > 8 && self.has(".-");
        let star = |it: &str| it.replace(" , ", " . ").replace('#', ".");
        let starred = body.map(0, |it| if has_stars { star(it) } else { it.into() });
        let mut cuts = Vec::new();
        for (en, em) in DASHES {
            if (em == 1 || self.has("~^")) && (is_spelt || !body.any(has_gap)) {
                let cut = starred.map(usize::from(em > 1 || !is_spelt), |it| {
                    let row = it.replace(PADDING, "").replace('~', &"-".repeat(en));
                    row.replace('^', &"-".repeat(em))
                });
                cuts.push(cut);
            }
        }
        let is_even = |cut: &Self| !cut.any(|it| it.len() != cut.rows[0].0.len());
        let is_whole = is_spelt && body.rows.len() > 1 && cuts.iter().any(is_even);
        if is_grouped || is_whole && separator != "|" {
            return cuts;
        }
        // Where each cell has two bars of its own, `||` is one border. In `X||O` it is an empty cell.
        let joined = body.map(0, |it| it.replace("||", "|"));
        for body in std::iter::once(&body).chain(Some(&joined).filter(|it| it.rows != body.rows)) {
            let cell = |it: &str| it.trim_matches(PADDING).chars().next().unwrap_or(' ');
            let mut table = body.map(0, |it| it.split(separator).map(cell).collect());
            table.has_blank_fields = separator != "|";
            for (left, right) in body.frames(&table, rules) {
                let cut = table.map(usize::from(is_spelt) + usize::from(left != right), |it| {
                    let inner = it.get(left.into()..it.len() - usize::from(right));
                    inner.unwrap_or("").into()
                });
                cuts.push(cut.clone());
                // A table in Markdown must have a head, which may be blank.
                if let ([(_, rule)], [head, next, ..]) = (&rules.rows[..], &cut.rows[..])
                    && only(&head.0, " ")
                    && (head.1..next.1).contains(rule)
                {
                    cuts.push(cut.with(cut.rows[1..].to_vec()));
                }
            }
        }
        cuts
    }

    /// Whether the first blank field of each row is outside the board, and whether the last is.
    fn frames(&self, table: &Self, rules: &Self) -> Vec<(bool, bool)> {
        let left = !table.any(|it| !it.starts_with(' '));
        let right = !table.any(|it| !it.ends_with(' '));
        let labelled = left && self.has_side_labels;
        let is_flush = right && !labelled && !self.any(|it| !it.starts_with('|'));
        match rules.rows.iter().find(|it| it.0.contains(CORNERS)) {
            _ if !self.has("|") => vec![(labelled, false), (labelled, right)],
            // A rule with corners shows the frame.
            Some((rule, _)) => {
                let left = left && rule.trim().starts_with(CORNERS);
                let right = right && rule.trim().ends_with(CORNERS);
                vec![(left, right), (left || labelled, right)]
            }
            None if is_flush => vec![(true, true)],
            None => vec![(false, false), (labelled, false), (left, right)],
        }
    }

    /// Rows of marks and spaces alone, with a cell every `step` characters. Spaces at the ends of
    /// the rows may be lost.
    fn spaces_as_cells(&self, step: usize) -> Option<Self> {
        let has_bars = self.has("|");
        let is_frame = |it: &str| has_bars && has(it, "-_=") && only(it, " -_+=#|");
        let mut body = self.filter(|it| !it.is_empty() && !is_frame(it));
        if has_bars {
            body = body.map(0, |it| it.trim().trim_matches('|').into());
        }
        let width = body.rows.iter().map(|it| it.0.len()).max()?;
        let first = body.rows.iter().find_map(|it| it.0.find(is_cell))? % step;
        let cut = |row: &str| -> String { row.chars().skip(first).step_by(step).collect() };
        let (rows, cols) = (body.rows.len(), (width - first).div_ceil(step));
        let is_plain = !body.any(|it| !only(it, " XOBWRY") || cells(it) != cells(&cut(it)));
        let is_board = (rows == cols || (rows, cols) == (6, 7)) && (2..=SIDE).contains(&rows);
        let has_spaces = body.any(|it| cut(it).trim_end().contains(' '));
        let cols = if has_spaces { cols } else { 0 };
        (is_plain && is_board).then(|| body.map(step - 1, |it| format!("{:cols$}", cut(it))))
    }
}
