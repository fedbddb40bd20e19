//! Choosing the game: presets with pictures, and a form that reaches the rest.

use inarow::{Game, Rules};
use yew::prelude::*;

use super::{Chooser, caption, rules};
use crate::browser::focus;
use crate::components::Store;
use crate::components::board::thumbnail;
use crate::components::controls::{button, submit};
use crate::look::Preset;
use crate::state::{Action, Form};
use crate::words;

fn picture(rules: Rules) -> Html {
    let sample =
        Preset::of(rules).and_then(|preset| Game::from_moves(preset.sample, preset.rules).ok());
    thumbnail(&sample.unwrap_or_else(|| Game::new(rules)))
}

fn card(rules: Rules) -> Html {
    html! { <>{ picture(rules) }{ caption(words::game(rules), words::goal(rules)) }</> }
}

pub fn game(store: &Store) -> Html {
    let (rules, dispatch) = (store.table.rules(), store.dispatch.clone());
    let contents = move |close: Callback<()>| {
        let on_choose = dispatch.reform(move |rules| {
            close.emit(());
            Action::SetRules(rules)
        });
        html! { <Games {rules} {on_choose} /> }
    };
    html! {
        <Chooser id="game" class="chooser" name={t!("game.label", game = words::game(rules))} title={t!("game.choose")} {contents}>
            { card(rules) }
        </Chooser>
    }
}

#[derive(PartialEq, Properties)]
struct GamesProps {
    rules: Rules,
    on_choose: Callback<Rules>,
}

#[component]
fn Games(
    &GamesProps {
        rules,
        ref on_choose,
    }: &GamesProps,
) -> Html {
    // The form, once it is open, and whether it has been sent.
    let custom = use_state(|| None::<(Form, bool)>);
    let set = custom.setter().to_callback();
    let Some((form, is_sent)) = (*custom).clone() else {
        let preset = |preset: Preset| {
            let is_chosen = Preset::of(rules) == Some(preset);
            html! {
                <button type="button" aria-current={is_chosen.then_some("true")} autofocus={is_chosen}
                    onclick={on_choose.reform(move |_| preset.rules)}>
                    { card(preset.rules) }
                </button>
            }
        };
        let open_form = set.reform(move |_| {
            focus::on("dialog input");
            Some((rules.into(), false))
        });
        return html! {
            <>
                <div class="presets">{ for Preset::all().map(preset) }</div>
                { button("", t!("rules.custom"), open_form) }
            </>
        };
    };
    let send = {
        let (form, set, on_choose) = (form.clone(), set.clone(), on_choose.clone());
        Callback::from(move |()| {
            if let Ok(rules) = form.rules() {
                on_choose.emit(rules);
            } else {
                set.emit(Some((form.clone(), true)));
                focus::on("dialog [aria-invalid]");
            }
        })
    };
    let problem = form.rules().err().filter(|_| is_sent);
    html! {
        <form class="stack" aria-label={t!("rules.title")} novalidate=true onsubmit={submit(send)}>
            { rules::fields(&form, problem.as_ref(), true, &set.reform(move |form| Some((form, is_sent)))) }
            { problem.as_ref().map(rules::error).unwrap_or_default() }
            <button class="primary">{ t!("rules.start") }</button>
        </form>
    }
}
