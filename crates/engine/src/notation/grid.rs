//! The second step in reading a board: from lines of symbols to a rectangle of cells.
//!
//! The same symbols can mean different things. `X,,` may end in two blank cells or in stray
//! commas, and `—` may be one cell or two. Each [`Reading`] settles these one way. They are tried
//! from the most literal on, and the first that gives the board a possible shape is taken.

use super::drawing::{self, Line, Symbol};
use super::{ReadError, SyntaxErrorKind, pasted};
use crate::limits;
use crate::rules::{PartialRules, Player};

type Cells = Vec<Option<Player>>;

/// A board as it is written, before anything checks that a game could reach it.
///
/// ```
/// use inarow::{Grid, PartialRules, Player};
///
/// let grid = Grid::read("XX/X-", PartialRules::default())?;
/// assert_eq!((grid.rows, grid.cols, grid.cells[2]), (2, 2, Some(Player::X)));
/// # Ok::<(), inarow::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grid {
    /// Its height.
    pub rows: usize,
    /// Its width.
    pub cols: usize,
    /// In reading order.
    pub cells: Vec<Option<Player>>,
}

#[derive(Clone, Copy)]
struct Reading {
    /// Whether a blank before the first separator, or after the last, is a cell.
    edge_cells: bool,
    /// The cells in an en dash and in an em dash.
    dashes: (usize, usize),
}

const DASH_WIDTHS: [(usize, usize); 5] = [(1, 1), (1, 2), (2, 2), (1, 3), (2, 3)];

impl Grid {
    /// Reads what [`Game::from_board`](crate::Game::from_board) reads, at the `given` size if any.
    ///
    /// # Errors
    ///
    /// The text is no board, or not one of that size.
    pub fn read(text: &str, given: PartialRules) -> Result<Self, ReadError> {
        pasted::grid(text, given)
    }

    pub(super) fn read_plain(text: &str, given: PartialRules) -> Result<Self, ReadError> {
        Self::of_lines(text, &drawing::lines(text)?, given)
    }

    /// The same, but its rows may be tall and its bars doubled.
    pub(super) fn read_drawn(text: &str, given: PartialRules) -> Result<Self, ReadError> {
        let mut lines = drawing::lines(text)?;
        if given.rows.and(given.cols).is_some()
            && let Ok(grid) = Self::of_lines(text, &lines, given)
        {
            return Ok(grid);
        }
        drawing::remove_padding(&mut lines);
        drawing::join_double_bars(&mut lines);
        Self::of_lines(text, &lines, given)
    }

    fn of_lines(text: &str, lines: &[Line], given: PartialRules) -> Result<Self, ReadError> {
        if let Some(grid) = Self::with_spaces_as_cells(lines, given) {
            return Ok(grid);
        }
        let sheet = Sheet::new(text, lines, given);
        let literal = Reading {
            edge_cells: sheet.has_edge_cells()?,
            dashes: DASH_WIDTHS[0],
        };
        sheet.grid(literal).or_else(|error| {
            let other_edges = Reading {
                edge_cells: !literal.edge_cells,
                ..literal
            };
            let wider = DASH_WIDTHS[1..]
                .iter()
                .map(|&dashes| Reading { dashes, ..literal });
            let mut fitting = wider
                .chain([other_edges])
                .filter_map(|reading| sheet.grid(reading).ok());
            let grid = fitting.next().ok_or(error)?;
            if fitting.all(|other| other == grid) {
                Ok(grid)
            } else {
                Err(ReadError::syntax(SyntaxErrorKind::AmbiguousDash))
            }
        })
    }

    /// Rows of marks and spaces alone, which make a board only if each space is a cell.
    fn with_spaces_as_cells(lines: &[Line], given: PartialRules) -> Option<Self> {
        let rows = lines.len();
        let cols = given.cols.unwrap_or(rows);
        let fits = (2..=limits::SIDE).contains(&rows)
            && given.rows.is_none_or(|given| given == rows)
            && lines.iter().all(|line| line.symbols.len() == cols);
        let cell = |symbol: &Symbol| match *symbol {
            Symbol::Mark(player) => Some(Some(player)),
            Symbol::Space => Some(None),
            _ => None,
        };
        let symbols = fits.then(|| lines.iter().flat_map(|line| &line.symbols))?;
        Some(Self {
            rows,
            cols,
            cells: symbols.map(cell).collect::<Option<_>>()?,
        })
    }
}

/// What a field with nothing in it means.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Blanks {
    /// Empty cells are left blank, as in a spreadsheet: `X,,O`.
    Cells,
    /// Empty cells are written out, so a blank at a row's end is probably none: `X,-,O,`.
    Doubtful,
    /// The separators only space things out: `X-O,,,`.
    Padding,
}

impl Blanks {
    fn of(rows: &[&Line], separator: Symbol) -> Self {
        let mut fields = rows
            .iter()
            .flat_map(|row| row.symbols.split(|&symbol| symbol == separator));
        let grouped = fields.any(|field| field.iter().filter(|it| it.is_cell()).count() > 1);
        let spelt = rows
            .iter()
            .flat_map(|row| &row.symbols)
            .any(|symbol| symbol.is_empty_cell());
        if grouped || spelt && separator == Symbol::Tab {
            Self::Padding
        } else if spelt {
            Self::Doubtful
        } else {
            Self::Cells
        }
    }
}

/// The lines of a board, sorted into rows and the rules drawn between them.
struct Sheet<'a> {
    text: &'a str,
    given: PartialRules,
    rows: Vec<&'a Line>,
    rules: Vec<&'a Line>,
    /// The symbol that ends a field.
    separator: Symbol,
    blanks: Blanks,
}

impl<'a> Sheet<'a> {
    fn new(text: &'a str, lines: &'a [Line], given: PartialRules) -> Self {
        let among_bars = lines.len() > 1 && lines.iter().any(|line| line.has(Symbol::Bar));
        // Where bars are only a frame, `|...|` is a row of empty cells.
        let is_in_frame = |line: &&Line| matches!(line.trimmed(), [Symbol::Bar, cells @ .., Symbol::Bar] if cells.len() > 1 && cells.iter().all(|it| it.is_cell()));
        let marked = lines
            .iter()
            .find(|line| !line.is_rule(true) && line.has(Symbol::Bar));
        let width = marked.filter(is_in_frame).map(|row| row.trimmed().len());
        let is_rule = |line: &&Line| {
            line.is_rule(among_bars) && !(is_in_frame(line) && Some(line.trimmed().len()) == width)
        };
        let (rules, mut rows): (Vec<_>, Vec<_>) = lines.iter().partition(is_rule);
        let separator = [Symbol::Bar, Symbol::Comma]
            .into_iter()
            .find(|&symbol| rows.iter().any(|row| row.has(symbol)))
            .unwrap_or(Symbol::Tab);
        let blanks = Blanks::of(&rows, separator);
        let tabs_hold_cells = separator == Symbol::Tab && blanks == Blanks::Cells;
        rows.retain(|row| !row.trimmed().is_empty() || tabs_hold_cells && row.has(Symbol::Tab));
        Self {
            text,
            given,
            rows,
            rules,
            separator,
            blanks,
        }
    }

    /// Whether blanks at the ends of rows look like cells, not a frame or stray separators.
    fn has_edge_cells(&self) -> Result<bool, ReadError> {
        let framed = |line: &&Line| {
            matches!(
                line.trimmed(),
                [
                    Symbol::Bar | Symbol::Ruling,
                    ..,
                    Symbol::Bar | Symbol::Ruling
                ]
            )
        };
        if self.blanks != Blanks::Cells {
            // Bars that no frame explains, and that make the board square, have cells beside them.
            let is_square = |row: &&Line| row.bars() + 1 == self.rows.len();
            let has_blank_edge = self.rows.iter().all(is_square) && !self.rows.iter().all(framed);
            return Ok(has_blank_edge
                && self.separator == Symbol::Bar
                && self.given.cols.is_none());
        }
        if self.rows.is_empty() || !self.rows.iter().all(framed) {
            return Ok(true);
        }
        // Every row begins and ends with a bar. The rules tell a frame from two blank columns.
        let bars = self.rows[0].bars();
        if self.rules.is_empty() && self.given.cols.is_none() && bars + 1 == self.rows.len() {
            return Err(ReadError::syntax(SyntaxErrorKind::AmbiguousBars));
        }
        let is_crossing = |symbol: &&Symbol| matches!(symbol, Symbol::Bar | Symbol::Ruling);
        let is_open_ended = |rule: &&Line| {
            let overhangs = self.rows.iter().any(|row| row.indent() > rule.indent() + 1);
            let crossings = rule.symbols.iter().filter(is_crossing).count();
            rule.trimmed().first().is_some_and(|it| it.is_empty_cell())
                && (crossings == bars || overhangs || bars + 1 == self.rows.len())
        };
        Ok(self.rules.iter().any(is_open_ended))
    }

    fn grid(&self, reading: Reading) -> Result<Grid, ReadError> {
        if self.rows.len() > limits::SIDE {
            return Err(ReadError::TOO_MANY_ROWS);
        }
        let mut cells = Vec::new();
        let mut width = None;
        for (index, row) in self.rows.iter().enumerate() {
            let before = cells.len();
            self.push_cells(row, reading, &mut cells)?;
            let length = cells.len() - before;
            let first = *width.get_or_insert(length);
            if length != first {
                let problem = SyntaxErrorKind::RowLength {
                    row: index + 1,
                    cells: length,
                    first,
                };
                return Err(ReadError::syntax_at(self.text, row.offset, problem));
            }
        }
        let (rows, cols) = match (self.rows.len(), width) {
            (_, None | Some(0)) => return Err(ReadError::syntax(SyntaxErrorKind::NoCells)),
            (1, Some(length)) => self.flat_shape(length)?,
            (rows, Some(cols)) => self.drawn_shape(rows, cols)?,
        };
        Ok(Grid { rows, cols, cells })
    }

    fn push_cells(&self, row: &Line, reading: Reading, cells: &mut Cells) -> Result<(), ReadError> {
        const MOST_CELLS: usize = limits::SIDE * limits::SIDE;
        let mut fields = row
            .symbols
            .split(|&symbol| symbol == self.separator)
            .enumerate()
            .peekable();
        while let Some((index, field)) = fields.next() {
            let before = cells.len();
            for symbol in field {
                let (cell, count) = match *symbol {
                    Symbol::Mark(player) => (Some(player), 1),
                    Symbol::Dot | Symbol::Hyphen => (None, 1),
                    Symbol::EnDash => (None, reading.dashes.0),
                    Symbol::EmDash => (None, reading.dashes.1),
                    Symbol::Space | Symbol::Tab | Symbol::Comma | Symbol::Bar => continue,
                    Symbol::Ruling => {
                        let problem = SyntaxErrorKind::MixedRow;
                        return Err(ReadError::syntax_at(self.text, row.offset, problem));
                    }
                };
                cells.extend(std::iter::repeat_n(cell, count));
            }
            let at_edge = index == 0 || fields.peek().is_none();
            let blank_is_cell = self.blanks != Blanks::Padding && (reading.edge_cells || !at_edge);
            if cells.len() == before && blank_is_cell {
                cells.push(None);
            }
            if cells.len() > MOST_CELLS {
                return Err(ReadError::TooLarge {
                    limit: MOST_CELLS,
                    unit: "cells",
                });
            }
        }
        Ok(())
    }

    /// The shape of a board that is written as one line.
    fn flat_shape(&self, length: usize) -> Result<(usize, usize), ReadError> {
        let shape_given = self.given.rows.or(self.given.cols).is_some();
        let (rows, cols) = if shape_given {
            self.given.shape()
        } else {
            (length.isqrt(), length.isqrt())
        };
        if rows.checked_mul(cols) == Some(length) {
            return Ok((rows, cols));
        }
        Err(ReadError::syntax(if shape_given {
            SyntaxErrorKind::CellCount {
                cells: length,
                asked: (rows, cols),
            }
        } else {
            SyntaxErrorKind::NoSquare { cells: length }
        }))
    }

    fn drawn_shape(&self, rows: usize, cols: usize) -> Result<(usize, usize), ReadError> {
        let asked = (
            self.given.rows.unwrap_or(rows),
            self.given.cols.unwrap_or(cols),
        );
        if cols > limits::SIDE {
            Err(ReadError::TooLarge {
                limit: limits::SIDE,
                unit: "columns",
            })
        } else if asked == (rows, cols) {
            Ok(asked)
        } else {
            Err(ReadError::syntax(SyntaxErrorKind::Shape {
                shape: (rows, cols),
                asked,
            }))
        }
    }
}
