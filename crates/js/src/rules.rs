//! Rules as six integers: rows, columns, k, players, gravity and exact, with -1 for "left out".

use inarow::{PartialRules, Rules};

pub fn decode(fields: &[i32]) -> PartialRules {
    let field = |index: usize| usize::try_from(*fields.get(index)?).ok();
    let mut rules = PartialRules::default();
    rules.rows = field(0);
    rules.cols = field(1);
    rules.k = field(2);
    rules.players = field(3);
    rules.gravity = field(4).map(|on| on != 0);
    rules.exact = field(5).map(|on| on != 0);
    rules
}

pub fn encode(rules: Rules) -> Vec<i32> {
    let sizes = [rules.rows(), rules.cols(), rules.k(), rules.players()].map(|size| size as i32);
    [&sizes[..], &[rules.gravity().into(), rules.exact().into()]].concat()
}
