//! The referee: whose turn it is, which moves are legal, and what a move wins.

mod cell;
mod coordinates;
mod error;
mod lines;
mod partial;
mod player;
mod position;
mod symmetry;

pub use self::cell::Cell;
pub use self::error::{MoveError, PositionError, RulesError};
pub(crate) use self::lines::{Direction, Run};
pub use self::partial::PartialRules;
pub use self::player::Player;
pub(crate) use self::position::Position;
pub(crate) use self::symmetry::symmetries;
use crate::limits;

/// The board and what wins on it. A value of this type is always valid.
///
/// ```
/// use inarow::Rules;
///
/// let rules = Rules::new(6, 7, 4)?.with_gravity(true);
/// assert_eq!(rules, Rules::CONNECT_FOUR);
/// assert!(Rules::new(3, 3, 4).is_err());
/// # Ok::<(), inarow::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    rows: u8,
    cols: u8,
    k: u8,
    players: u8,
    gravity: bool,
    exact: bool,
}

impl Rules {
    /// 3×3, three in a row.
    pub const TIC_TAC_TOE: Self = Self::plain(3, 3, 3);
    /// 6 rows and 7 columns, four in a row, with gravity.
    pub const CONNECT_FOUR: Self = Self::plain(6, 7, 4).with_gravity(true);
    /// Freestyle Gomoku: 15×15, five or more in a row.
    pub const GOMOKU: Self = Self::plain(15, 15, 5);

    const fn plain(rows: u8, cols: u8, k: u8) -> Self {
        Self {
            rows,
            cols,
            k,
            players: 2,
            gravity: false,
            exact: false,
        }
    }

    /// Rules for two players who need `k` or more marks in a row, without gravity.
    ///
    /// # Errors
    ///
    /// A side is not from 1 to [`limits::SIDE`], or `k` is not from 1 to the longer side.
    pub fn new(rows: usize, cols: usize, k: usize) -> Result<Self, RulesError> {
        RulesError::check("rows", rows, 1..=limits::SIDE)?;
        RulesError::check("cols", cols, 1..=limits::SIDE)?;
        RulesError::check("k", k, 1..=rows.max(cols))?;
        Ok(Self::plain(rows as u8, cols as u8, k as u8))
    }

    /// The same rules for another number of players.
    ///
    /// # Errors
    ///
    /// `players` is not from 2 to [`limits::PLAYERS`].
    pub fn with_players(self, players: usize) -> Result<Self, RulesError> {
        RulesError::check("players", players, 2..=limits::PLAYERS)?;
        Ok(Self {
            players: players as u8,
            ..self
        })
    }

    /// The same rules, with or without [gravity](Self::gravity).
    #[must_use]
    pub const fn with_gravity(self, gravity: bool) -> Self {
        Self { gravity, ..self }
    }

    /// The same rules, with or without the [exact](Self::exact) rule.
    #[must_use]
    pub const fn with_exact(self, exact: bool) -> Self {
        Self { exact, ..self }
    }

    /// The height of the board.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The width of the board.
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// How many marks in a row win.
    pub const fn k(self) -> usize {
        self.k as usize
    }

    /// How many players take turns.
    pub const fn players(self) -> usize {
        self.players as usize
    }

    /// Whether a mark falls to the lowest free cell of its column.
    pub const fn gravity(self) -> bool {
        self.gravity
    }

    /// Whether a run longer than `k` fails to win.
    pub const fn exact(self) -> bool {
        self.exact
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows() && cell.col < self.cols()
    }

    /// Every cell of the board, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| self.cell(index))
    }

    pub(crate) const fn area(self) -> usize {
        self.rows() * self.cols()
    }

    /// The place of `cell` in reading order.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row * self.cols() + cell.col
    }

    /// The inverse of [`index`](Self::index).
    pub(crate) const fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.cols(), index % self.cols())
    }

    /// Whether an unbroken run of this length wins.
    pub(crate) const fn wins(self, run: usize) -> bool {
        if self.exact {
            run == self.k()
        } else {
            run >= self.k()
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::TIC_TAC_TOE
    }
}
