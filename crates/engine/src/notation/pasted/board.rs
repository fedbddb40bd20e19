//! Boards with labels, discs or stones, and the rules that a board suggests.

use super::{array, is_connect_four, labels, strokes, without_fences};
use crate::notation::gomocup::FIVE;
use crate::notation::{Grid, ReadError, SyntaxErrorKind};
use crate::rules::{PartialRules, Player, Position, PositionError, Rules, RulesError};

pub(in crate::notation) fn grid(text: &str, given: PartialRules) -> Result<Grid, ReadError> {
    ReadError::check_size(text.len())?;
    let text = &with_letters(&without_fences(text));
    let whole = unlabelled(text, given);
    let Some(inner) = labels::remove(text) else {
        return whole;
    };
    // `0 1 2` may be a board's first row or its header, and the shape tells which.
    match (unlabelled(&inner, given), whole) {
        (_, Ok(whole)) if is_usual(&whole) => Ok(whole),
        // Without a header, a column of numbers that can be cells is not taken for labels.
        (Ok(inner), Ok(whole)) if inner.rows == whole.rows => Ok(whole),
        (Ok(inner), _) if is_usual(&inner) => Ok(inner),
        (_, Ok(whole)) => Ok(whole),
        (inner, Err(_)) => inner,
    }
}

pub(super) fn is_usual(grid: &Grid) -> bool {
    grid.rows == grid.cols || is_connect_four(grid.rows, grid.cols)
}

/// A line of strokes is a rule if the board then has a more usual shape.
fn unlabelled(text: &str, given: PartialRules) -> Result<Grid, ReadError> {
    if let Some(Ok(grid)) = strokes::remove_underlining(text).map(|text| cells(&text, given)) {
        return Ok(grid);
    }
    let (whole, rewritten) = (cells(text, given), strokes::remove_rules(text));
    let is_better = |grid: &Grid| {
        is_connect_four(grid.rows, grid.cols)
            || is_usual(grid) && !whole.as_ref().is_ok_and(is_usual)
    };
    rewritten
        .and_then(|text| cells(&text, given).ok())
        .filter(is_better)
        .map_or(whole, Ok)
}

fn cells(text: &str, given: PartialRules) -> Result<Grid, ReadError> {
    use SyntaxErrorKind::{AmbiguousZero, Unexpected};
    // No game has only O's marks.
    let is_all_zeros = text.matches('0').count() >= 9
        && text
            .chars()
            .all(|c| c == '0' || c == ',' || c.is_whitespace());
    match Grid::read_drawn(text, given) {
        Ok(mut grid) if is_all_zeros => {
            grid.cells.fill(None);
            Ok(grid)
        }
        Err(ReadError::Syntax(error))
            if matches!(error.kind, Unexpected { .. } | AmbiguousZero) =>
        {
            match array::as_plain(text) {
                Ok(plain) => Grid::read_plain(&plain, given),
                Err(cause) if text.contains('[') && text.contains(']') => Err(cause),
                Err(_) => Err(ReadError::Syntax(error)),
            }
        }
        read => read,
    }
}

/// The text with letters for its discs and stones. Among discs, black and white are empty cells.
fn with_letters(text: &str) -> String {
    let has_discs = text.contains(['🔴', '🟡', '🔵', '❌', '⭕']);
    let (has_stones, has_yellow) = (!has_discs && text.contains('⚫'), text.contains('🟡'));
    let letter = |c| match c {
        '🔴' | '●' => 'X',
        '⚫' if has_stones => 'X',
        '🟡' => 'O',
        '🔵' if !has_yellow => 'O',
        '⚪' if has_stones => 'O',
        '⚪' | '⚫' | '🔵' | '⬜' | '⬛' | '◻' | '◼' | '□' | '➕' => '.',
        // It makes a keycap of the digit before it.
        '\u{20e3}' => ' ',
        other => other,
    };
    text.chars().map(letter).collect()
}

impl Grid {
    /// The rules that a board most likely has when none are given. 6×7 is Connect Four unless a
    /// mark floats. Any other needs its shorter side in a row, but no more than five. X began,
    /// unless only O can have.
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
        let Self { rows, cols, cells } = self;
        let players = cells.iter().flatten().map(|player| player.number()).max();
        let players = usize::from(players.unwrap_or(0).max(2));
        let floats = |rules| {
            matches!(
                Position::from_cells(rules, cells),
                Err(PositionError::Floating(_))
            )
        };
        let rack = self.with_likely_first(Rules::CONNECT_FOUR.with_players(players)?);
        if is_connect_four(*rows, *cols) && !floats(rack) {
            return Ok(rack);
        }
        let rules = Rules::new(*rows, *cols, FIVE.min(*rows.min(cols)))?;
        Ok(self.with_likely_first(rules.with_players(players)?))
    }

    /// `rules`, with O to begin if the board is possible only then, or O has more marks.
    #[must_use]
    pub fn with_likely_first(&self, rules: Rules) -> Rules {
        let marks = |player| {
            self.cells
                .iter()
                .filter(|&&mark| mark == Some(player))
                .count()
        };
        let is_possible = |rules: Rules| {
            rules.area() == self.cells.len() && Position::from_cells(rules, &self.cells).is_ok()
        };
        let began = |&with_o: &Rules| {
            !is_possible(rules) && (is_possible(with_o) || marks(Player::O) == marks(Player::X) + 1)
        };
        rules
            .with_first(Player::O)
            .ok()
            .filter(began)
            .unwrap_or(rules)
    }
}
