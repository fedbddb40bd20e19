//! Misère: whoever makes a line loses.

use super::Ruleset;
use crate::rules::{Rules, RulesError};

pub(in crate::rules) struct Misere;

impl Ruleset for Misere {
    const NAME: &'static str = "misere";
    const LINE_LOSES: bool = true;

    fn check(rules: Rules) -> Result<(), RulesError> {
        rules.excludes("exact", rules.exact())?;
        rules.needs("players", 2, rules.players())
    }
}
