//! The first step in reading a board: from characters to lines of symbols.

use super::normalize::characters;
use super::{Expected, ReadError, SyntaxErrorKind};
use crate::limits;
use crate::rules::Player;

/// What a character of a board stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Mark(Player),
    /// `.` or `_`.
    Dot,
    Hyphen,
    /// Word processors put `–` for one or two hyphens.
    EnDash,
    /// Word processors put `—` for up to three hyphens.
    EmDash,
    Space,
    Tab,
    /// `,` or `;`.
    Comma,
    Bar,
    /// Found only in the rules between rows: `+`, `=` and box-drawing characters.
    Ruling,
}

impl Symbol {
    fn is_dash(self) -> bool {
        matches!(self, Self::Hyphen | Self::EnDash | Self::EmDash)
    }

    pub fn is_cell(self) -> bool {
        matches!(self, Self::Mark(_)) || self.is_empty_cell()
    }

    pub fn is_empty_cell(self) -> bool {
        self == Self::Dot || self.is_dash()
    }

    fn of(plain: char) -> Option<Self> {
        Some(match plain {
            // With the Cyrillic and Greek letters that look the same.
            '×' | '✕'..='✘' | '❌' | '╳' | 'Х' | 'х' | 'Χ' | 'χ' => {
                Self::Mark(Player::X)
            }
            '0' | '○' | '◯' | '〇' | '⭕' | 'О' | 'о' | 'Ο' | 'ο' => {
                Self::Mark(Player::O)
            }
            '.' | '_' | '…' => Self::Dot,
            '-' => Self::Hyphen,
            '–' => Self::EnDash,
            '—' | '―' => Self::EmDash,
            ' ' => Self::Space,
            '\t' => Self::Tab,
            ',' | ';' => Self::Comma,
            '|' | '¦' | '│' | '┃' | '║' => Self::Bar,
            '+' | '=' | '─'..='╿' => Self::Ruling,
            letter => Self::Mark(Player::from_letter(letter)?),
        })
    }
}

/// The text between two line breaks or slashes.
#[derive(Debug, Default)]
pub(super) struct Line {
    pub symbols: Vec<Symbol>,
    /// The byte offset of its first character.
    pub offset: usize,
}

impl Line {
    pub fn has(&self, symbol: Symbol) -> bool {
        self.symbols.contains(&symbol)
    }

    pub fn indent(&self) -> usize {
        self.symbols
            .iter()
            .take_while(|&&it| it == Symbol::Space)
            .count()
    }

    pub fn bars(&self) -> usize {
        self.symbols.iter().filter(|&&it| it == Symbol::Bar).count()
    }

    /// The symbols without the spaces and tabs around them.
    pub fn trimmed(&self) -> &[Symbol] {
        let visible = |symbol: &Symbol| !matches!(symbol, Symbol::Space | Symbol::Tab);
        let start = self.symbols.iter().position(visible).unwrap_or(0);
        let end = self
            .symbols
            .iter()
            .rposition(visible)
            .map_or(0, |last| last + 1);
        &self.symbols[start..end]
    }

    /// Whether the line is drawn between rows. Among rows that have bars, a stretch of dashes
    /// (`-----` or `---|---`) is a rule too, whereas `-|-|-` is a row of empty cells.
    pub fn is_rule(&self, among_bars: bool) -> bool {
        let stroke = |symbol: &Symbol| symbol.is_empty_cell();
        let stretch = || self.symbols.windows(2).any(|pair| pair.iter().all(stroke));
        let marked = self
            .symbols
            .iter()
            .any(|symbol| matches!(symbol, Symbol::Mark(_)));
        !marked && (self.has(Symbol::Ruling) || among_bars && stretch())
    }
}

/// The lines of `text` that hold any symbol.
pub(super) fn lines(text: &str) -> Result<Vec<Line>, ReadError> {
    /// A row, a rule and two lines of padding for each row of the tallest board.
    const MOST_LINES: usize = 4 * limits::SIDE + 4;

    ReadError::check_size(text.len())?;
    check_zeros(text)?;
    let mut lines = Vec::new();
    let mut line = Line::default();
    for c in characters(text) {
        if matches!(c.plain, '\n' | '/') {
            lines.extend(Some(std::mem::take(&mut line)).filter(|line| !line.symbols.is_empty()));
            if lines.len() > MOST_LINES {
                return Err(ReadError::TOO_MANY_ROWS);
            }
            continue;
        }
        let unknown = || ReadError::unexpected(text, c.offset, Expected::Cell);
        let symbol = Symbol::of(c.plain).ok_or_else(unknown)?;
        if line.symbols.is_empty() {
            line.offset = c.offset;
        }
        line.symbols.extend(std::iter::repeat_n(
            symbol,
            if c.plain == '…' { 3 } else { 1 },
        ));
    }
    lines.extend(Some(line).filter(|line| !line.symbols.is_empty()));
    Ok(lines)
}

/// In a tall grid, each row has lines of bare bars above or below the one with its marks.
pub(super) fn remove_padding(lines: &mut Vec<Line>) {
    let is_bare = |line: &Line| {
        let mut symbols = line.trimmed().iter();
        symbols.all(|symbol| matches!(symbol, Symbol::Bar | Symbol::Space))
    };
    let (mut rows, mut padding) = (0, Vec::new());
    for row in lines.split(|line| line.is_rule(true)) {
        let mut row: Vec<_> = row
            .iter()
            .filter(|line| !line.trimmed().is_empty())
            .collect();
        let Some(height @ 1..) = Some(row.len()) else {
            continue;
        };
        row.remove(row.iter().position(|line| !is_bare(line)).unwrap_or(0));
        if height < 2 || !row.iter().all(|line| is_bare(line)) {
            return;
        }
        rows += 1;
        padding.extend(row.iter().map(|line| line.offset));
    }
    lines.retain(|line| rows < 2 || !padding.contains(&line.offset));
}

/// Where each cell has two bars of its own, `||` is one border. In `X||O` it is an empty cell.
pub(super) fn join_double_bars(lines: &mut [Line]) {
    let rows = || {
        lines
            .iter()
            .filter(|line| line.has(Symbol::Bar) && !line.is_rule(true))
    };
    let height = rows().count();
    let is_doubled = |row: &Line| {
        let mut runs: Vec<_> = row
            .trimmed()
            .chunk_by(|a, b| (*a == Symbol::Bar) == (*b == Symbol::Bar))
            .collect();
        runs.pop();
        let borders = || runs.iter().skip(1).filter(|run| run[0] == Symbol::Bar);
        let spells_blanks = row
            .symbols
            .iter()
            .any(|it| *it == Symbol::Space || it.is_empty_cell());
        borders().all(|run| run.len() == 2)
            && (borders().count() + 1 == height || borders().count() > 1 && spells_blanks)
    };
    let is_framed_square = |row: &Line| {
        row.bars() == height + 1 && matches!(row.trimmed(), [Symbol::Bar, Symbol::Space, ..])
    };
    // Where cells are padded, one with no width is none, unless the board is square with it.
    let is_padded = |row: &Line| {
        let has = |pair: [Symbol; 2]| row.symbols.windows(2).any(|it| it == pair);
        has([Symbol::Bar; 2])
            && has([Symbol::Bar, Symbol::Space])
            && row.bars() > height
            && !is_framed_square(row)
    };
    if height > 1 && (rows().all(is_doubled) || rows().all(is_padded)) {
        for line in lines {
            line.symbols
                .dedup_by(|a, b| (*a, *b) == (Symbol::Bar, Symbol::Bar));
        }
    }
}

fn check_zeros(text: &str) -> Result<(), ReadError> {
    let is_letter_o = |c| c != '0' && Symbol::of(c) == Some(Symbol::Mark(Player::O));
    match characters(text).find(|c| c.plain == '0') {
        Some(zero) if characters(text).any(|c| is_letter_o(c.plain)) => Err(ReadError::syntax_at(
            text,
            zero.offset,
            SyntaxErrorKind::AmbiguousZero,
        )),
        _ => Ok(()),
    }
}
