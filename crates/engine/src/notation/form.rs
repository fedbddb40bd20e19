//! The forms that a text can have, and what to say when it fits several.

use std::fmt;

use super::Record;
use crate::rules::{Rules, Variant};

/// What a text was read as. With the rules of its game, this tells one reading from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// A [`Link`](super::Link), or the address of a game at another site.
    Link,
    /// Piskvork's record.
    Psq,
    /// A record in Smart Game Format.
    Sgf,
    /// PlayOK's record.
    PlayOk,
    /// A board, with its cells in this order.
    Board(Order),
    /// Moves such as `h8`.
    Coordinates,
    /// Moves, each the number of a column.
    Columns {
        /// The number of the left column: 0 or 1.
        from: u8,
    },
    /// Columns from 1 and then a score, as in Pascal Pons's test files.
    ScoredColumns,
    /// Moves, each the number of a cell in reading order.
    Cells {
        /// The number of the top left cell: 0 or 1.
        from: u8,
    },
    /// Moves, each a row and a column.
    Pairs {
        /// The number of the top row and of the left column: 0 or 1.
        from: u8,
    },
}

/// The order in which a text gives a board's cells. Rows and columns run from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// Row by row, from the top.
    RowsFromTop,
    /// Row by row, from the bottom.
    RowsFromBottom,
    /// Column by column, each from the top.
    ColumnsFromTop,
    /// Column by column, each from the bottom.
    ColumnsFromBottom,
}

impl Form {
    /// Whether it is one of the two formats that may leave open which rule of five in a row holds.
    pub fn is_psq_or_sgf(self) -> bool {
        matches!(self, Self::Psq | Self::Sgf)
    }

    /// A line of English that names this form, if a reader of the text could have taken another.
    pub fn notice(self) -> Option<String> {
        let is_choice = match self {
            Self::Board(order) => order != Order::RowsFromTop,
            Self::Columns { from } | Self::Cells { from } => from == 0,
            Self::ScoredColumns | Self::Pairs { .. } => true,
            Self::Link | Self::Psq | Self::Sgf | Self::PlayOk | Self::Coordinates => false,
        };
        is_choice.then(|| format!("read as {self}"))
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Link => f.write_str("a link"),
            Self::Psq => f.write_str("a .psq record"),
            Self::Sgf => f.write_str("an SGF record"),
            Self::PlayOk => f.write_str("a PlayOK record"),
            Self::Board(Order::RowsFromTop) => f.write_str("a board"),
            Self::Board(Order::RowsFromBottom) => f.write_str("a board with its bottom row first"),
            Self::Board(Order::ColumnsFromTop) => f.write_str("a board by columns from the top"),
            Self::Board(Order::ColumnsFromBottom) => {
                f.write_str("a board by columns from the bottom")
            }
            Self::Coordinates => f.write_str("coordinates"),
            Self::Columns { from } => write!(f, "columns from {from}"),
            Self::ScoredColumns => f.write_str("columns and a score"),
            Self::Cells { from } => write!(f, "cells from {from}"),
            Self::Pairs { from } => write!(f, "pairs of row and column from {from}"),
        }
    }
}

/// The rules in English: `6×7, 4 in a row, gravity, 2 players, X first`.
pub(super) fn describe(rules: Rules) -> String {
    let (rows, cols, k) = (rules.rows(), rules.cols(), rules.k());
    let (players, first) = (rules.players(), rules.first());
    let exact = if rules.exact() { "exactly " } else { "" };
    let gravity = if rules.gravity() { ", gravity" } else { "" };
    let variant = match rules.variant() {
        Variant::Plain => String::new(),
        variant => format!(", {variant}"),
    };
    format!(
        "{rows}×{cols}, {exact}{k} in a row{gravity}{variant}, {players} players, {first} first"
    )
}

/// Names the readings of one text, and what would settle it.
pub(super) fn ambiguity(readings: &[Record]) -> String {
    if readings.iter().all(|it| it.form.is_psq_or_sgf()) {
        return super::rule::ambiguity(readings);
    }
    let rules = |record: &Record| record.tree.game().rules();
    let named = readings
        .iter()
        .map(|it| format!("{} ({})", it.form, describe(rules(it))));
    let differs = |rule: fn(Rules) -> usize| {
        let mut pairs = readings.windows(2);
        pairs.any(|pair| rule(rules(&pair[0])) != rule(rules(&pair[1])))
    };
    let fields = [
        ("rows", differs(Rules::rows)),
        ("cols", differs(Rules::cols)),
        ("k", differs(Rules::k)),
        ("gravity", differs(|it| it.gravity().into())),
        ("exact", differs(|it| it.exact().into())),
        ("variant", differs(|it| it.variant() as usize)),
        ("first", differs(|it| it.first().index())),
    ];
    let fields: Vec<_> = fields.iter().filter(|it| it.1).map(|it| it.0).collect();
    let advice = match readings.first().map(|it| it.form) {
        _ if !fields.is_empty() => format!("Give the rules: {}", fields.join(", ")),
        Some(Form::Board(_)) => "Write the board with X, O and -, top row first".into(),
        Some(Form::ScoredColumns) => {
            "Leave out the score, or the space before the last move".into()
        }
        _ => "Write the moves as coordinates such as b2".into(),
    };
    let named = named.collect::<Vec<_>>().join(", or ");
    format!("ambiguous: this may be {named}. {advice}")
}
