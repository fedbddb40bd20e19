//! A board's cells, and the rules that they suggest.

use super::gomocup::FIVE;
use super::{ReadError, pasted};
use crate::rules::{PartialRules, Player, Position, PositionError, Rules, RulesError, Variant};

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
        let may_fall = rack.with_variant(given.variant.unwrap_or_default()).is_ok();
        let (k, gravity) = match given.k {
            Some(k) => (Some(k), given.gravity),
            None if self.rows == self.cols && Self::GOMOKU_SIDES.contains(&self.rows) => {
                (Some(Self::large_k(given)), given.gravity)
            }
            None if is_rack && may_fall && given.gravity.unwrap_or_else(|| self.rests()) => {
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

    /// The marks in a row that are played for on a large board.
    fn large_k(given: PartialRules) -> usize {
        match given.variant {
            Some(Variant::Connect6) => Rules::CONNECT6.k(),
            _ => FIVE,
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
        self.likely_rules_with(PartialRules::default())
    }

    /// The [likely rules](Self::likely_rules), as far as the `given` ones leave them open.
    pub(super) fn likely_rules_with(&self, given: PartialRules) -> Result<Rules, RulesError> {
        let mut rules = self.completed(given);
        let players = self.cells.iter().flatten().map(|player| player.number());
        rules.players.get_or_insert(players.fold(2, u8::max).into());
        let k = Self::large_k(given).min(self.rows).min(self.cols);
        rules.k.get_or_insert(k);
        let rules = rules.resolve()?;
        Ok(given
            .first
            .map_or_else(|| self.with_likely_first(rules), |_| rules))
    }

    /// `rules`, with O to begin if the board is possible only then, or has the numbers of marks for
    /// that alone, or if either can have begun and a caption's player to move says that O did.
    #[must_use]
    pub fn with_likely_first(&self, rules: Rules) -> Rules {
        let position = |rules: Rules| Position::from_cells(rules, &self.cells);
        let began = |&with_o: &Rules| match (position(rules), position(with_o)) {
            (Ok(_), with_o) => with_o.is_ok_and(|it| self.mover == Some(it.to_move())),
            (Err(_), Err(PositionError::Counts { .. })) => false,
            (Err(fault), with_o) => with_o.is_ok() || matches!(fault, PositionError::Counts { .. }),
        };
        rules
            .with_first(Player::O)
            .ok()
            .filter(|it| it.area() == self.cells.len() && began(it))
            .unwrap_or(rules)
    }
}
