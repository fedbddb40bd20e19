//! The rules of five in a row as Gomocup names and numbers them. Both record formats use these.

use crate::rules::{GamePart, Rules, Variant};

/// The marks in a row that win.
pub(super) const FIVE: usize = 5;

/// Two bits of a rule's code.
const EXACT: u64 = 1;
const RENJU: u64 = 4;

/// Each rule's code, its name or else its code again, its variant, and whether it is exact.
const RULES: [(u64, &str, Variant, bool); 5] = [
    (0, "Freestyle", Variant::Plain, false),
    (1, "Standard", Variant::Plain, true),
    (4, "Renju", Variant::Renju, false),
    (8, "8", Variant::Caro, false),
    (9, "Caro", Variant::Caro, true),
];

/// Renju's opening rules, which records name in its place.
const RENJU_OPENINGS: [&str; 6] = [
    "rif",
    "sakata",
    "soosyrv",
    "taraguchi",
    "tarannikov",
    "yamaguchi",
];

impl Rules {
    /// The same board under Gomocup's `rule`, which is 0 for freestyle, or a sum of 1 for exactly
    /// five and either 4 for Renju or 8 for Caro. Renju says for itself whose six wins, so 5 is the
    /// same as 4. `None` for any other, or if the rule does not go with these.
    ///
    /// ```
    /// use inarow::Rules;
    ///
    /// assert_eq!(Rules::GOMOKU.with_gomocup_rule(4), Some(Rules::RENJU));
    /// assert_eq!(Rules::RENJU.with_gomocup_rule(9), Some(Rules::CARO));
    /// ```
    pub fn with_gomocup_rule(self, rule: u64) -> Option<Self> {
        let rule = if rule & RENJU == 0 {
            rule
        } else {
            rule & !EXACT
        };
        let &(_, _, variant, exact) = RULES.iter().find(|known| known.0 == rule)?;
        // The new rule need not go with the one that it replaces.
        let plain = self.with_variant(Variant::Plain).ok()?;
        plain.with_exact(exact).ok()?.with_variant(variant).ok()
    }
}

/// `rules` under the rule that `text` names, as `4`, `Standard2` and `Soosyrv-8` do.
pub(super) fn with_named_rule(rules: Rules, text: &str) -> Option<Rules> {
    // Gomocup's league for short time limits plays freestyle.
    let text = text.to_ascii_lowercase().replace("fastgame", "freestyle");
    let mut words = text.split(|c: char| !c.is_alphabetic());
    if words.any(|word| RENJU_OPENINGS.contains(&word)) {
        return rules.with_variant(Variant::Renju).ok();
    }
    let is_word = |name: &str| name.len() > 1 && text.contains(&name.to_ascii_lowercase());
    // From the end, because `Standard Renju` is Renju.
    let named = RULES
        .iter()
        .rfind(|&&(code, name, ..)| text.parse() == Ok(code) || is_word(name));
    rules.with_gomocup_rule(named?.0)
}

/// The name of the rule, or what keeps `rules` from being one of Gomocup's.
pub(super) fn rule_name(rules: Rules) -> Result<&'static str, GamePart> {
    if RULES.iter().all(|rule| rule.2 != rules.variant()) {
        Err(GamePart::Game(rules.variant()))
    } else if rules.gravity() {
        Err(GamePart::Gravity)
    } else if rules.players() != 2 {
        Err(GamePart::Players)
    } else if rules.k() != FIVE {
        Err(GamePart::LineLength)
    } else {
        let rule = RULES
            .iter()
            .find(|rule| rules.with_gomocup_rule(rule.0) == Some(rules));
        rule.map(|rule| rule.1).ok_or(GamePart::Variant)
    }
}
