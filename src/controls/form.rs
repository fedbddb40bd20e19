//! Rules as they stand in a form, before they are checked.

use std::str::FromStr;

use inarow::{PartialRules, Player, Rules, Variant, limits};

use crate::words::Problem;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub rows: String,
    pub cols: String,
    /// Left blank, it is the shorter side.
    pub k: String,
    pub players: String,
    pub gravity: bool,
    pub exact: bool,
    pub variant: Variant,
    pub first: Player,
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
            variant: rules.variant(),
            first: rules.first(),
        }
    }
}

impl Form {
    /// The form with another variant, and with whatever that variant needs.
    pub fn with_variant(self, variant: Variant) -> Self {
        let (first, form) = (self.first, Self { variant, ..self });
        let own_board = |rules: Rules| Self {
            first,
            ..rules.into()
        };
        match variant {
            Variant::Renju => {
                let renju = Self::from(Rules::RENJU);
                let resized = Self {
                    rows: form.rows,
                    cols: form.cols,
                    ..renju.clone()
                };
                if resized.rules().is_ok() {
                    resized
                } else {
                    renju
                }
            }
            Variant::Caro => Self {
                players: Rules::CARO.players().to_string(),
                gravity: false,
                ..form
            },
            Variant::Misere | Variant::Vanishing => Self {
                players: Rules::MISERE.players().to_string(),
                gravity: form.gravity && variant == Variant::Misere,
                exact: false,
                ..form
            },
            Variant::Ultimate => own_board(Rules::ULTIMATE),
            Variant::Connect6 => own_board(Rules::CONNECT6),
            _ => form,
        }
    }

    /// Those who could move first.
    pub fn possible_firsts(&self) -> Vec<Player> {
        let players = match self.variant {
            Variant::Renju => 1,
            _ => self
                .players
                .trim()
                .parse()
                .unwrap_or(0)
                .clamp(2, limits::PLAYERS as u8),
        };
        (1..=players).filter_map(Player::new).collect()
    }

    /// Whoever was chosen to move first, or X if that is no longer possible.
    pub fn starter(&self) -> Player {
        if self.possible_firsts().contains(&self.first) {
            self.first
        } else {
            Player::X
        }
    }

    pub fn rules(&self) -> Result<Rules, Problem> {
        let k = Some(&self.k).filter(|k| !k.trim().is_empty());
        let mut rules = PartialRules::default();
        rules.rows = Some(number("rows", &self.rows)?);
        rules.cols = Some(number("cols", &self.cols)?);
        rules.k = k.map(|k| number("k", k)).transpose()?;
        rules.players = Some(number("players", &self.players)?);
        rules.gravity = Some(self.gravity);
        rules.exact = Some(self.exact);
        rules.variant = Some(self.variant);
        rules.first = Some(self.starter().number().into());
        rules.resolve().map_err(Problem::Rules)
    }
}

fn number<T: FromStr>(field: &'static str, text: &str) -> Result<T, Problem> {
    text.trim().parse().map_err(|_| Problem::NotANumber(field))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_form_names_the_field_that_is_wrong() {
        let form = Form::from(Rules::CONNECT_FOUR);
        assert_eq!(form.rules(), Ok(Rules::CONNECT_FOUR));
        for (cols, problem) in [
            ("", Problem::NotANumber("cols")),
            ("1.5", Problem::NotANumber("cols")),
            ("0", Problem::Rules(Rules::new(6, 0, 4).unwrap_err())),
        ] {
            let cols = cols.to_owned();
            assert_eq!(
                Form {
                    cols,
                    ..form.clone()
                }
                .rules(),
                Err(problem)
            );
        }
    }
}
