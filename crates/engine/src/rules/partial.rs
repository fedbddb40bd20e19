use super::{Player, Rules, RulesError, Variant, ruleset};

/// Rules as a caller gives them: unchecked, and with any field left out.
///
/// ```
/// use inarow::{PartialRules, Rules};
///
/// let mut given = PartialRules::default();
/// given.rows = Some(4);
/// assert_eq!(given.resolve(), Rules::new(4, 4, 4));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PartialRules {
    /// Defaults to 3, or to the variant's own board if `cols` and `k` are left out too.
    pub rows: Option<usize>,
    /// Defaults to `rows`.
    pub cols: Option<usize>,
    /// Defaults to the shorter side, but to at most 3 in Ultimate and 6 in Connect6.
    pub k: Option<usize>,
    /// Defaults to 2.
    pub players: Option<usize>,
    /// Defaults to off.
    pub gravity: Option<bool>,
    /// Defaults to off.
    pub exact: Option<bool>,
    /// Defaults to plain.
    pub variant: Option<Variant>,
    /// The number of the player who moves first. Defaults to 1.
    pub first: Option<usize>,
}

impl PartialRules {
    /// Fills in the defaults and checks the result.
    ///
    /// # Errors
    ///
    /// A field is out of its range, or does not go with the variant.
    pub fn resolve(self) -> Result<Rules, RulesError> {
        let (rows, cols) = self.shape();
        let variant = self.variant.unwrap_or_default();
        let usual_k = self
            .own_board()
            .map_or(ruleset!(variant, USUAL_K), Rules::k);
        let rules = Rules::new(rows, cols, self.k.unwrap_or(rows.min(cols).min(usual_k)))?
            .with_players(self.players.unwrap_or(2))?
            .with_gravity(self.gravity.unwrap_or(false))?
            .with_exact(self.exact.unwrap_or(false))?;
        let first = self.first.unwrap_or(1);
        RulesError::check("first", first, 1..=rules.players())?;
        rules
            .with_first(Player::from_index(first - 1))?
            .with_variant(variant)
    }

    /// These rules, with each field that is left out taken from `others`.
    pub(crate) fn or(self, others: Rules) -> Self {
        let others = Self::from(others);
        Self {
            rows: self.rows.or(others.rows),
            cols: self.cols.or(others.cols),
            k: self.k.or(others.k),
            players: self.players.or(others.players),
            gravity: self.gravity.or(others.gravity),
            exact: self.exact.or(others.exact),
            variant: self.variant.or(others.variant),
            first: self.first.or(others.first),
        }
    }

    /// The rows and columns, with their defaults.
    pub(crate) fn shape(self) -> (usize, usize) {
        let rows = self.rows.or(self.own_board().map(Rules::rows)).unwrap_or(3);
        (rows, self.cols.unwrap_or(rows))
    }

    /// The variant's own board, if these rules say nothing of one.
    fn own_board(self) -> Option<Rules> {
        let is_left_out = self.rows.or(self.cols).or(self.k).is_none();
        Some(Rules::own_board(self.variant.filter(|_| is_left_out)?))
    }
}

impl From<Rules> for PartialRules {
    fn from(rules: Rules) -> Self {
        Self {
            rows: Some(rules.rows()),
            cols: Some(rules.cols()),
            k: Some(rules.k()),
            players: Some(rules.players()),
            gravity: Some(rules.gravity()),
            exact: Some(rules.exact()),
            variant: Some(rules.variant()),
            first: Some(rules.first().number().into()),
        }
    }
}
