//! The fields of a form for the rules.

use inarow::{Rules, Variant};
use yew::prelude::*;

use super::{ERROR_ID, Form, aside, menu, number_field, switch};
use crate::preset::Preset;
use crate::words::{self, Problem};

/// The field that `problem` lies in is marked. Those that the variant cannot have are left out.
pub fn fields(
    form: &Form,
    problem: Option<&Problem>,
    with_players: bool,
    set: &Callback<Form>,
) -> Html {
    fn edit<T: 'static>(
        form: &Form,
        set: &Callback<Form>,
        change: impl Fn(&mut Form, T) + 'static,
    ) -> Callback<T> {
        let form = form.clone();
        set.reform(move |value| {
            let mut form = form.clone();
            change(&mut form, value);
            form
        })
    }
    let is_wrong = |name| problem.and_then(Problem::field) == Some(name);
    let number = |name, key, placeholder, value: &str, change: fn(&mut Form, String)| {
        number_field(
            t!(key),
            placeholder,
            value,
            is_wrong(name),
            edit(form, set, change),
        )
    };
    let check = |name, key, about, value, change: fn(&mut Form, bool)| {
        switch(
            t!(key),
            Some(t!(about)),
            value,
            is_wrong(name),
            edit(form, set, change),
        )
    };
    let choice = |key, options, chosen: Option<usize>, change: fn(&mut Form, usize)| {
        menu(
            t!(key),
            options,
            chosen.unwrap_or(0),
            edit(form, set, change),
        )
    };
    let (variants, firsts) = (Variant::ALL, form.possible_firsts());
    let name = |&player: &inarow::Player| {
        form.rules()
            .map_or_else(|_| player.to_string(), |rules| words::player(rules, player))
    };
    html! {
        <>
            <div class="fields">
                { number("rows", "rules.rows", None, &form.rows, |form, text| form.rows = text) }
                { number("cols", "rules.cols", None, &form.cols, |form, text| form.cols = text) }
                { number("k", "rules.k", Some(t!("rules.auto")), &form.k, |form, text| form.k = text) }
                if with_players && form.allows(|rules| rules.with_players(3)) {
                    { number("players", "rules.players", None, &form.players, |form, text| form.players = text) }
                }
            </div>
            <div class="fields">
                { choice("rules.variant", variants.iter().copied().map(words::variant).collect(),
                    variants.iter().position(|&it| it == form.variant),
                    |form, place| *form = form.clone().with_variant(Variant::ALL[place])) }
                { choice("rules.first", firsts.iter().map(name).collect(),
                    firsts.iter().position(|&it| it == form.starter()),
                    |form, place| form.first = form.possible_firsts().get(place).copied().unwrap_or(form.first)) }
            </div>
            { form.rules().map(|rules| aside(words::goal(rules))).unwrap_or_default() }
            if form.allows(|rules| rules.with_gravity(true)) {
                { check("gravity", "rules.gravity", "rules.gravityAbout", form.gravity, |form, on| form.gravity = on) }
            }
            if form.allows(|rules| rules.with_exact(true)) {
                { check("exact", "rules.exact", "rules.exactAbout", form.exact, |form, on| form.exact = on) }
            }
        </>
    }
}

/// The presets for two players, and the rules in use if they are none of those.
pub fn preset_menu(in_use: Rules, on_choose: &Callback<Rules>) -> Html {
    let mut games: Vec<_> = Preset::for_two().map(|preset| preset.rules).collect();
    let chosen = games
        .iter()
        .position(|&rules| rules == in_use)
        .unwrap_or(games.len());
    games.extend((chosen == games.len()).then_some(in_use));
    let names = games.iter().copied().map(words::game).collect();
    menu(
        t!("puzzle.game"),
        names,
        chosen,
        on_choose.reform(move |place: usize| games[place]),
    )
}

/// What is wrong with a form.
pub fn error(problem: &Problem) -> Html {
    html! { <p id={ERROR_ID} class="field-error" role="alert">{ words::problem(problem) }</p> }
}
