//! The masthead, and the view beneath it.

mod alerts;
mod game;
mod headline;
mod masthead;
mod pictures;
mod share;
mod tools;

use yew::prelude::*;

use super::{Action, State, View};
use crate::analysis::view::{Tools, solve};
use crate::learn::view::{Page, about, overview, puzzles, tiles};
use crate::{friend, library, words};

pub fn page(state: &State, on: &Callback<Action>) -> Html {
    let learn = Page {
        learn: &state.learn,
        library: &state.library,
        findings: state.analysis.findings(),
        is_down: state.work.outage.is_some(),
        on: on.reform(Action::Learn),
    };
    let view = match state.view {
        View::Play if state.friends.pending().is_some() => {
            friend::view::pending(&on.reform(Action::Friend))
        }
        View::Play => game::game(state, on),
        View::Solve => solve(&analysis(state, on), &state.fragment().unwrap_or_default()),
        View::Learn => overview(&learn),
        View::Puzzles => puzzles(&learn, state.puzzle_link()),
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
            { masthead::masthead(state, on) }
            { view }
            // The same words are heard again only in a new element.
            <p class="unseen" aria-live="polite"><><span key={count}>{ heard }</span></></p>
            { alerts::alerts(state, on) }
        </>
    }
}

fn analysis<'a>(state: &'a State, on: &Callback<Action>) -> Tools<'a> {
    Tools {
        analysis: &state.analysis,
        table: &state.table,
        shows_counts: state.library.settings().counts,
        is_down: state.work.outage.is_some(),
        on: on.reform(Action::Analysis),
    }
}
