//! The tools beside the game, and the tabs that open them.

use yew::prelude::*;

use super::{analysis, share};
use crate::analysis::can_review;
use crate::app::{Action, State, Tool};
use crate::browser::focus;
use crate::controls::aside;
use crate::{play, words};

fn name(tool: Tool) -> String {
    t!(match tool {
        Tool::Moves => "tool.moves",
        Tool::Analysis => "tool.analysis",
        Tool::Review => "tool.review",
        Tool::Share => "tool.share",
    })
}

/// Whether Review stands beside Rematch, in place of its tab.
pub fn offers_review(state: &State) -> bool {
    let table = &state.table;
    table.played().is_over()
        && table.is_at_main_end()
        && can_review(table)
        && state.tool != Some(Tool::Review)
}

/// Only the tools that have something to say.
pub fn tabs(state: &State, on: &Callback<Action>) -> Html {
    let is_of_use = |tool| match tool {
        _ if state.tool == Some(tool) => true,
        Tool::Review if offers_review(state) || !can_review(&state.table) => false,
        _ => state.allows(tool),
    };
    let tabs = Tool::ALL.map(|tool| {
        html! { if is_of_use(tool) { { tab(tool, state, on) } } }
    });
    html! { <div class="tabs" role="group" aria-label={t!("tool.tools")}>{ for tabs }</div> }
}

pub fn tab(tool: Tool, state: &State, on: &Callback<Action>) -> Html {
    let is_open = state.tool == Some(tool);
    let onclick = on.reform(move |_| {
        focus::if_lost(&format!("#{}", tool.name()));
        Action::Show((!is_open).then_some(tool))
    });
    html! { <button type="button" id={tool.name()} aria-expanded={is_open.to_string()} {onclick}>{ name(tool) }</button> }
}

pub fn panel(tool: Tool, state: &State, on: &Callback<Action>) -> Html {
    let contents = match tool {
        Tool::Moves => study(state, on),
        Tool::Analysis => analysis(state, on).analysis(study(state, on)),
        Tool::Review => html! { <>{ analysis(state, on).review() }{ study(state, on) }</> },
        Tool::Share => share::share(state, on),
    };
    html! { <section class="panel" aria-label={name(tool)}>{ contents }</section> }
}

/// The moves that a wide screen lists while no tool does.
pub fn moves(state: &State, on: &Callback<Action>) -> Html {
    html! {
        <section class="panel wide-only" aria-label={name(Tool::Moves)}>
            if state.table.entry().is_blank() {
                <h2>{ name(Tool::Moves) }</h2>{ aside(t!("moves.none")) }
            } else {
                { analysis(state, on).moves(false) }
                { notes(state.table.timeline().tree().comments()) }
            }
        </section>
    }
}

/// The moves, the means to edit them, and how their record was read.
fn study(state: &State, on: &Callback<Action>) -> Html {
    let skipped = state.opened().into_iter().flat_map(|it| &it.skipped);
    let skipped = skipped.map(|error| t!("moves.skipped", reason = words::read_error(error)));
    let form = state.opened().and_then(|it| words::form(it.form?));
    let form = form.map(|form| t!("reading.taken", reading = form));
    html! {
        <>
            { analysis(state, on).moves(state.tool == Some(Tool::Review)) }
            if !state.table.is_playing_friend() { { play::view::editor(&state.table, &on.reform(Action::Play)) } }
            { notes(&form.into_iter().chain(skipped).collect::<Vec<_>>()) }
        </>
    }
}

fn notes(notes: &[String]) -> Html {
    html! {
        if !notes.is_empty() {
            <section class="notes" tabindex="0" aria-label={t!("moves.notes")}>
                { for notes.iter().map(|note| html! { <p>{ note }</p> }) }
            </section>
        }
    }
}
