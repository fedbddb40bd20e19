//! The masthead, and the view beneath it.

mod alerts;
mod game;
mod headline;
mod language;
mod share;

use yew::prelude::*;

use super::{Action, Setting, State, View, theme};
use crate::analysis::view::{Tools, solve};
use crate::controls::{Icon, icon, icon_button};
use crate::learn::view::{Page, about, puzzles, tiles};
use crate::{friend, library, words};

const PAGES: [(View, &str, Icon); 5] = [
    (View::Play, "page.play", Icon::Play),
    (View::Puzzles, "page.puzzles", Icon::Puzzles),
    (View::Solve, "page.solve", Icon::Solve),
    (View::Games, "page.games", Icon::Games),
    (View::About, "page.about", Icon::About),
];

pub fn page(state: &State, on: &Callback<Action>) -> Html {
    let learn = Page {
        learn: &state.learn,
        findings: state.analysis.findings(),
        is_down: state.work.outage.is_some(),
        on: on.reform(Action::Learn),
    };
    let view = match state.view {
        View::Play if state.friends.pending().is_some() => {
            friend::view::pending(&on.reform(Action::Friend))
        }
        View::Play => game::game(state, on),
        View::Solve => solve(&tools(state, on), &state.fragment().unwrap_or_default()),
        View::Puzzles => puzzles(&learn, state.fragment()),
        View::Games => {
            let (on_open, on_export) = (on.reform(Action::Open), on.reform(|_| Action::Export));
            library::view(
                &state.library,
                &on.reform(Action::Library),
                on_open,
                on_export,
            )
        }
        View::About => about(&learn),
        View::Tiles => html! { <main class="article">{ tiles(&learn, true) }</main> },
    };
    let (count, happening) = state.happened;
    let heard = state
        .position()
        .map(|game| words::happening(happening, game));
    html! {
        <>
            { masthead(state, on) }
            { view }
            // The same words are heard again only in a new element.
            <p class="unseen" aria-live="polite"><><span key={count}>{ heard }</span></></p>
            { alerts::alerts(state, on) }
        </>
    }
}

fn tools<'a>(state: &'a State, on: &Callback<Action>) -> Tools<'a> {
    Tools {
        analysis: &state.analysis,
        table: &state.table,
        shows_counts: state.library.settings().counts,
        is_down: state.work.outage.is_some(),
        on: on.reform(Action::Analysis),
    }
}

fn masthead(state: &State, on: &Callback<Action>) -> Html {
    let link = |(view, key, picture): (View, &'static str, Icon)| {
        html! {
            <a id={key.replace('.', "-")} href={view.fragment()} title={t!(key)} aria-current={(state.view == view).then_some("page")}>
                { icon(picture) }<span>{ t!(key) }</span>
            </a>
        }
    };
    let (settings, set) = (state.library.settings(), on.reform(Action::Set));
    let (chosen, muted) = (settings.theme, settings.muted);
    let switch_theme = set.reform(move |_| Setting::Theme(theme::other_than(chosen)));
    html! {
        <header class="masthead">
            <h1><img src="icon.svg" alt="" width="26" height="26" /><span>{ "inarow" }</span></h1>
            <nav aria-label={t!("page.pages")}>{ for PAGES.map(link) }</nav>
            <button type="button" class="icon-only quiet" aria-label={t!("page.mute")} title={t!("page.mute")}
                aria-pressed={muted.to_string()} onclick={set.reform(move |_| Setting::Muted(!muted))}>
                { icon(if muted { Icon::Muted } else { Icon::Sound }) }
            </button>
            { icon_button("quiet", t!("page.theme"), Icon::Theme, true, switch_theme) }
            { language::language(settings.language, set.reform(Setting::Language)) }
        </header>
    }
}
