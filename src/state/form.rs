//! Rules as they stand in a form, before they are checked.

use std::str::FromStr;

use inarow::{PartialRules, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub rows: String,
    pub cols: String,
    /// Left blank, it is the shorter side.
    pub k: String,
    pub players: String,
    pub gravity: bool,
    pub exact: bool,
}

impl From<Rules> for Form {
    fn from(rules: Rules) -> Self {
        Self {
            rows: rules.rows().to_string(),
            cols: rules.cols().to_string(),
            k: rules.k().to_string(),
            players: rules.players().to_string(),
            gravity: rules.gravity(),
            exact: rules.exact(),
        }
    }
}

impl Form {
    pub fn rules(&self) -> Result<Rules, String> {
        let mut rules = self.without_size()?;
        rules.rows = Some(number("Rows", &self.rows)?);
        rules.cols = Some(number("Columns", &self.cols)?);
        rules
            .resolve()
            .map_err(|error| format!("These rules cannot be played: {error}"))
    }

    /// The rules for a board that shows its own size.
    pub fn without_size(&self) -> Result<PartialRules, String> {
        let k = Some(&self.k).filter(|k| !k.trim().is_empty());
        let mut rules = PartialRules::default();
        rules.k = k.map(|k| number("In a row", k)).transpose()?;
        rules.players = Some(number("Players", &self.players)?);
        rules.gravity = Some(self.gravity);
        rules.exact = Some(self.exact);
        Ok(rules)
    }
}

fn number<T: FromStr>(field: &str, text: &str) -> Result<T, String> {
    text.trim().parse().map_err(|_| match text.trim() {
        "" => format!("{field} needs a number."),
        text => format!("{field} cannot be {text}."),
    })
}
