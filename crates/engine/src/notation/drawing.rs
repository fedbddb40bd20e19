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
    pub fn is_dash(self) -> bool {
        matches!(self, Self::Hyphen | Self::EnDash | Self::EmDash)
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
    /// A row, a rule and two lines of spaces for each row of the tallest board.
    const MOST_LINES: usize = 4 * limits::SIDE + 4;

    ReadError::check_size(text.len())?;
    check_zeros(text)?;
    let mut lines = Vec::new();
    let mut line = Line::default();
    for c in characters(text) {
        if matches!(c.plain, '\n' | '/') {
            lines.extend(Some(std::mem::take(&mut line)).filter(|line| !line.symbols.is_empty()));
            if lines.len() > MOST_LINES {
                return Err(ReadError::TooLarge {
                    limit: limits::SIDE,
                    unit: "rows",
                });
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
