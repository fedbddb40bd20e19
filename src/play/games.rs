//! Choosing the game: presets with pictures, and a form that reaches the rest.

use inarow::{Game, Rules};
use yew::prelude::*;

use crate::board::thumbnail;
use crate::browser::focus;
use crate::controls::{Chooser, Form, Icon, button, caption, icon, rules, submit};
use crate::preset::Preset;
use crate::words;

#[derive(PartialEq, Properties)]
struct SampleProps {
    rules: Rules,
}

/// A game's picture. As a component, it is not drawn again with each move.
#[component]
fn Sample(&SampleProps { rules }: &SampleProps) -> Html {
    let sample =
        Preset::of(rules).and_then(|preset| Game::from_moves(preset.sample, preset.rules).ok());
    thumbnail(&sample.unwrap_or_else(|| Game::new(rules)))
}

/// A button for each preset and for the rules in use, and one that opens the dialog.
pub fn games(rules: Rules, on_choose: Callback<Rules>) -> Html {
    let in_use = Preset::of(rules).map_or(rules, |preset| preset.rules);
    let custom = Preset::of(rules).is_none().then_some(rules);
    let tile = |rules| {
        let choose = on_choose.reform(move |_| rules);
        html! {
            <button type="button" aria-current={(rules == in_use).then_some("true")} onclick={(rules != in_use).then_some(choose)}>
                <Sample {rules} />{ words::game(rules) }
            </button>
        }
    };
    let tiles: Html = Preset::all()
        .map(|it| it.rules)
        .chain(custom)
        .map(tile)
        .collect();
    let contents = move |close: Callback<()>| {
        let on_close = close.clone();
        let on_choose = on_choose.reform(move |rules| {
            close.emit(());
            rules
        });
        html! { <Games {rules} {on_choose} {on_close} /> }
    };
    html! {
        <div class="shelf" role="group" aria-label={t!("game.choose")}>
            { tiles }
            <Chooser id="game" class="" name={t!("game.more")} title={t!("game.choose")} {contents}>
                { icon(Icon::More) }{ t!("game.more") }
            </Chooser>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GamesProps {
    rules: Rules,
    on_choose: Callback<Rules>,
    on_close: Callback<()>,
}

#[component]
fn Games(
    &GamesProps {
        rules,
        ref on_choose,
        ref on_close,
    }: &GamesProps,
) -> Html {
    // The form, once it is open, and whether it has been sent.
    let custom = use_state(|| None::<(Form, bool)>);
    let set = custom.setter().to_callback();
    let Some((form, is_sent)) = (*custom).clone() else {
        let preset = |preset: Preset| {
            let is_chosen = Preset::of(rules) == Some(preset);
            let onclick = if is_chosen {
                on_close.reform(|_| ())
            } else {
                on_choose.reform(move |_| preset.rules)
            };
            html! {
                <button type="button" aria-current={is_chosen.then_some("true")} autofocus={is_chosen} {onclick}>
                    <Sample rules={preset.rules} />{ caption(words::game(preset.rules), words::goal(preset.rules)) }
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
