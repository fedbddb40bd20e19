//! Rules as eight integers: rows, columns, k, players, gravity, exact, variant and first, with -1
//! for "left out".

use inarow::{PartialRules, Rules, Variant};
use wasm_bindgen::prelude::*;

use crate::error::Result;

pub fn decode(fields: &[i32]) -> PartialRules {
    let field = |index: usize| usize::try_from(*fields.get(index)?).ok();
    let mut rules = PartialRules::default();
    rules.rows = field(0);
    rules.cols = field(1);
    rules.k = field(2);
    rules.players = field(3);
    rules.gravity = field(4).map(|on| on != 0);
    rules.exact = field(5).map(|on| on != 0);
    rules.variant = field(6).and_then(|number| Variant::ALL.get(number).copied());
    rules.first = field(7);
    rules
}

pub fn encode(rules: Rules) -> Vec<i32> {
    let sizes = [rules.rows(), rules.cols(), rules.k(), rules.players()].map(|size| size as i32);
    let switches = [rules.gravity(), rules.exact()].map(i32::from);
    [
        &sizes[..],
        &switches,
        &[number(rules.variant()), rules.first().number().into()],
    ]
    .concat()
}

#[wasm_bindgen(js_name = variantNumber)]
pub fn variant_number(name: &str) -> Result<i32> {
    Ok(number(name.parse()?))
}

#[wasm_bindgen(js_name = variantName)]
pub fn variant_name(number: usize) -> Option<String> {
    Variant::ALL.get(number).map(Variant::to_string)
}

fn number(variant: Variant) -> i32 {
    Variant::ALL
        .iter()
        .take_while(|&&other| other != variant)
        .count() as i32
}
