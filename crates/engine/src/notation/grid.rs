//! A board's cells, and the rules that they suggest.

use super::gomocup::FIVE;
use super::{ReadError, pasted};
use crate::rules::{PartialRules, Player, Position, Rules, RulesError};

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
    /// Whether the marks are Connect Four's coloured discs.
    pub(super) has_discs: bool,
    /// Who is to move, if a caption says.
    pub(super) mover: Option<Player>,
}

impl Grid {
    pub(super) fn new(rows: usize, cols: usize, cells: Vec<Option<Player>>) -> Self {
        Self {
            rows,
            cols,
            cells,
            has_discs: false,
            mover: None,
        }
    }

    /// Reads what [`Game::from_board`](crate::Game::from_board) reads, at the `given` size if any.
    ///
    /// # Errors
    ///
    /// The text is no board, or not one of that size, or is ambiguous.
    pub fn read(text: &str, given: PartialRules) -> Result<Self, ReadError> {
        pasted::grid(text, given)
    }

    /// Whether no mark floats.
    pub(super) fn rests(&self) -> bool {
        let mut stacked = self.cells.iter().zip(self.cells.iter().skip(self.cols));
        stacked.all(|(above, below)| above.is_none() || below.is_some())
    }

    /// The `given` rules at this size. Without `k`, a board of a well-known game has that game's.
    /// Every reader of a board takes its defaults from here.
    fn completed(&self, given: PartialRules) -> PartialRules {
        let (rack, shape) = (Rules::CONNECT_FOUR, (self.rows, self.cols));
        let is_rack = shape == (rack.rows(), rack.cols())
            || self.has_discs && self.rows.min(self.cols) >= rack.k();
        let is_plain = given.variant.unwrap_or_default() == rack.variant();
        let (k, gravity) = match given.k {
            Some(k) => (Some(k), given.gravity),
            None if self.rows == self.cols && Self::GOMOKU_SIDES.contains(&self.rows) => {
                (Some(FIVE), given.gravity)
            }
            None if is_rack && is_plain && given.gravity.unwrap_or_else(|| self.rests()) => {
                (Some(rack.k()), Some(true))
            }
            None => (None, given.gravity),
        };
        PartialRules {
            rows: Some(self.rows),
            cols: Some(self.cols),
            k,
            gravity,
            ..given
        }
    }

    /// The sides of the boards that five in a row is played on.
    pub(super) const GOMOKU_SIDES: [usize; 3] = [15, 19, 20];

    /// The rules of this board for a caller who may give some. X began, unless a caption denies it.
    pub(super) fn rules(&self, given: PartialRules) -> Result<Rules, RulesError> {
        let rules = self.completed(given).resolve()?;
        let is_open = given.first.is_none() && self.mover.is_some();
        Ok(if is_open {
            self.with_likely_first(rules)
        } else {
            rules
        })
    }

    /// The [rules](Self::rules) of an empty board with these rows and columns.
    pub(super) fn rules_of_size(
        (rows, cols): (usize, usize),
        given: PartialRules,
    ) -> Result<Rules, RulesError> {
        Self::new(rows, cols, Vec::new()).rules(given)
    }

    /// The rules that a board most likely has when none can be given. They are those of
    /// [`Game::from_board`](crate::Game::from_board), but `k` is at most five, and the marks say
    /// how many play and who began.
    ///
    /// ```
    /// use inarow::{Grid, PartialRules, Player};
    ///
    /// let rules = Grid::read("OO-/X--/---", PartialRules::default())?.likely_rules()?;
    /// assert_eq!((rules.k(), rules.first()), (3, Player::O));
    /// # Ok::<(), inarow::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The board is too large.
    pub fn likely_rules(&self) -> Result<Rules, RulesError> {
        let mut rules = self.completed(PartialRules::default());
        let players = self.cells.iter().flatten().map(|player| player.number());
        rules.players = Some(players.fold(2, u8::max).into());
        rules.k.get_or_insert(FIVE.min(self.rows).min(self.cols));
        Ok(self.with_likely_first(rules.resolve()?))
    }

    /// `rules`, with O to begin if the board is possible only then, O has more marks, or the marks
    /// are even and a caption has O to move.
    #[must_use]
    pub fn with_likely_first(&self, rules: Rules) -> Rules {
        let marks = |player| self.cells.iter().filter(|&&it| it == Some(player)).count();
        let is_possible = |rules: Rules| {
            rules.area() == self.cells.len() && Position::from_cells(rules, &self.cells).is_ok()
        };
        let began = |&with_o: &Rules| {
            if is_possible(rules) {
                self.mover == Some(Player::O) && is_possible(with_o)
            } else {
                is_possible(with_o) || marks(Player::O) == marks(Player::X) + 1
            }
        };
        rules
            .with_first(Player::O)
            .ok()
            .filter(began)
            .unwrap_or(rules)
    }
}
