//! Choosing the rules: presets, and a form that reaches the rest.

use inarow::Variant;
use yew::prelude::*;

use super::WithStore;
use super::controls::{Select, Sheet, button, look_at_board, menu, number_field, submit, switch};
use crate::state::{Action, Form, Panel};
use crate::words;

#[component]
pub fn GameSelect(WithStore { store }: &WithStore) -> Html {
    let presets = words::presets();
    let rules = store.table.rules();
    let preset = presets.iter().position(|&(_, preset)| preset == rules);
    let on_choose = store.on(move |index: usize| match presets.get(index) {
        Some(&(_, rules)) => Action::SetRules(rules),
        None => Action::Show(Some(Panel::Rules)),
    });
    html! {
        <Select name="Game" chosen={preset.unwrap_or(presets.len())} {on_choose}>
            { for presets.iter().map(|(name, _)| html! { <option>{ *name }</option> }) }
            if preset.is_none() {
                <option>{ words::rules(rules) }</option>
            }
            <option>{ "Custom…" }</option>
        </Select>
    }
}

#[component]
pub fn RulesPanel(WithStore { store }: &WithStore) -> Html {
    let rules = store.table.rules();
    let form = use_state_eq(|| Form::from(rules));
    use_effect_with(rules, {
        let form = form.setter();
        move |&rules| form.set(rules.into())
    });
    let start = store.on({
        let form = form.clone();
        move |()| {
            let rules = form.rules().inspect(|_| look_at_board());
            rules.map_or_else(Action::Fail, Action::SetRules)
        }
    });
    html! {
        <Sheet title="Rules" on_close={store.on(|()| Action::Show(None))}>
            <form class="stack" novalidate=true onsubmit={submit(start)}>
                { fields(&form, true, &form.setter().to_callback()) }
                <div class="actions">
                    <button class="primary">{ "Start game" }</button>
                    { button("quiet", "Reset score", store.on(|_| Action::ResetScore)) }
                </div>
            </form>
        </Sheet>
    }
}

pub fn fields(form: &Form, with_players: bool, set: &Callback<Form>) -> Html {
    fn edit<T: 'static>(
        form: &Form,
        set: &Callback<Form>,
        field: fn(&mut Form) -> &mut T,
    ) -> Callback<T> {
        let form = form.clone();
        set.reform(move |value| {
            let mut form = form.clone();
            *field(&mut form) = value;
            form
        })
    }
    let set_gravity = edit(form, set, |form| &mut form.gravity);
    let set_exact = edit(form, set, |form| &mut form.exact);
    let set_first = edit(form, set, |form| &mut form.first);
    let set_variant = set.reform({
        let form = form.clone();
        move |variant| form.clone().with_variant(variant)
    });
    html! {
        <>
            <div class="fields">
                { number_field("Rows", "", &form.rows, edit(form, set, |form| &mut form.rows)) }
                { number_field("Columns", "", &form.cols, edit(form, set, |form| &mut form.cols)) }
                { number_field("In a row", "auto", &form.k, edit(form, set, |form| &mut form.k)) }
                if with_players {
                    { number_field("Players", "", &form.players, edit(form, set, |form| &mut form.players)) }
                }
            </div>
            <div class="fields">
                { menu("Variant", Variant::ALL, form.variant, &set_variant) }
                { menu("Who starts", &form.possible_firsts(), form.starter(), &set_first) }
            </div>
            if let Some(about) = words::variant(form.variant) {
                <p class="aside">{ about }</p>
            }
            { switch("Gravity", "Marks fall to the lowest free cell", form.gravity, set_gravity) }
            { switch("Exact", "A longer run does not win", form.exact, set_exact) }
        </>
    }
}
