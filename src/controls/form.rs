//! Rules as they stand in a form, before they are checked.

use std::str::FromStr;

use inarow::{PartialRules, Player, Rules, RulesError, Variant, limits};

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
    /// The form with another variant, and without what that cannot have. A board that was chosen
    /// stays if the variant can be played on it. Otherwise the variant brings its own.
    pub fn with_variant(self, variant: Variant) -> Self {
        let own = own_rules(variant);
        let on_own_board = Self {
            gravity: self.gravity && own.with_gravity(true).is_ok(),
            exact: self.exact && own.with_exact(true).is_ok(),
            first: self.first,
            ..own.into()
        };
        let board = |form: &Self| [form.rows.clone(), form.cols.clone(), form.k.clone()];
        let is_chosen = board(&self) != board(&own_rules(self.variant).into());
        let on_chosen_board = Self {
            rows: self.rows,
            cols: self.cols,
            k: number("k", &self.k).map_or(self.k, |k| own.k().max(k).to_string()),
            ..on_own_board.clone()
        };
        if is_chosen && on_chosen_board.rules().is_ok() {
            on_chosen_board
        } else {
            on_own_board
        }
    }

    /// Whether the variant goes with this `change` to the rules.
    pub fn allows(&self, change: fn(Rules) -> Result<Rules, RulesError>) -> bool {
        change(own_rules(self.variant)).is_ok()
    }

    /// Those who could move first.
    pub fn possible_firsts(&self) -> Vec<Player> {
        let players = if self.allows(|rules| rules.with_first(Player::O)) {
            let typed = self.players.trim().parse().unwrap_or(0);
            typed.clamp(2, limits::PLAYERS as u8)
        } else {
            1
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

/// The rules of a variant on its own board.
fn own_rules(variant: Variant) -> Rules {
    let mut rules = PartialRules::default();
    rules.variant = Some(variant);
    rules.resolve().unwrap_or_default()
}

fn number<T: FromStr>(field: &'static str, text: &str) -> Result<T, Problem> {
    text.trim().parse().map_err(|_| Problem::NotANumber(field))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variant_brings_its_own_board_unless_one_was_chosen_that_suits_it() {
        for &from in Variant::ALL {
            for &to in Variant::ALL {
                let form = Form::from(own_rules(from)).with_variant(to);
                assert_eq!(form.rules(), Ok(own_rules(to)), "{from}");
            }
        }
        let plain = |rows, cols, k| Rules::new(rows, cols, k).unwrap();
        for (chosen, variant, board) in [
            (Rules::CONNECT_FOUR, Variant::Misere, Rules::CONNECT_FOUR),
            (Rules::CONNECT_FOUR, Variant::Vanishing, plain(6, 7, 4)),
            (plain(19, 19, 4), Variant::Renju, plain(19, 19, 5)),
            (plain(4, 4, 4), Variant::Renju, Rules::GOMOKU),
            (Rules::GOMOKU, Variant::Connect6, plain(15, 15, 6)),
            (Rules::GOMOKU, Variant::Ultimate, Rules::ULTIMATE),
        ] {
            let form = Form::from(chosen).with_variant(variant);
            assert_eq!(form.rules().ok(), board.with_variant(variant).ok());
        }
    }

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
