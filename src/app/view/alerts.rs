//! Whatever has gone wrong, each with its way out. They lie over the page, so that nothing moves.

use yew::prelude::*;

use crate::app::{Action, State};
use crate::browser::searcher::Outage;
use crate::browser::storage::Refusal;
use crate::browser::{focus, history};
use crate::controls::{Icon, button, icon_button};
use crate::{board, friend, words};

pub fn alerts(state: &State, on: &Callback<Action>) -> Html {
    let and_back_to_board = |action: fn() -> Action| {
        on.reform(move |_| {
            focus::on(focus::BOARD);
            action()
        })
    };
    let dismiss = || {
        let dismiss = and_back_to_board(|| Action::Dismiss);
        icon_button(
            "quiet small",
            t!("page.dismiss"),
            Icon::Close,
            true,
            dismiss,
        )
    };
    let problem = state.problem.as_ref().map(|problem| {
        let way_out = friend::view::way_out(problem, &on.reform(Action::Friend));
        banner(
            "error",
            words::problem(problem),
            html! { <>{ dismiss() }{ way_out.unwrap_or_default() }</> },
        )
    });
    let leaving = state.leaving.as_ref().map(|_| {
        let ways = friend::view::ways_to_leave(&state.table, &on.reform(Action::Leave));
        banner(
            "question",
            t!("friend.leaving"),
            html! { <>{ dismiss() }{ ways }</> },
        )
    });
    let outage = state.work.outage.map(|outage| {
        let (key, way_out, onclick) = match outage {
            Outage::Failed => (
                "notice.worker",
                "page.retry",
                and_back_to_board(|| Action::Recover),
            ),
            Outage::OtherRelease => (
                "notice.release",
                "page.reload",
                (|_| history::reload()).into(),
            ),
        };
        banner("error", t!(key), button("small", t!(way_out), onclick))
    });
    let server = friend::view::trouble(&state.friends, &state.table, &on.reform(Action::Friend))
        .map(|(message, way_out)| banner("error", message, way_out));
    let storage = match state.library.refusal() {
        Some(Refusal::Blocked) => Some("notice.blocked"),
        Some(Refusal::Full) => Some("notice.full"),
        None => (!state.library.damaged().is_empty()).then_some("notice.damaged"),
    };
    let storage = storage.map(|key| {
        let export = on.reform(|_| Action::Export);
        banner(
            "notice",
            t!(key),
            icon_button("small", t!("games.export"), Icon::Download, true, export),
        )
    });
    let banners: Vec<Html> = [
        problem,
        leaving,
        question(state, on),
        outage,
        server,
        storage,
    ]
    .into_iter()
    .flatten()
    .collect();
    html! {
        if !banners.is_empty() {
            <div class="alerts" role="alert">{ banners }</div>
        }
    }
}

fn question(state: &State, on: &Callback<Action>) -> Option<Html> {
    let question = state.questions.front()?;
    let answer = on.reform(|reading| {
        focus::if_lost(focus::BOARD);
        Action::Answer(reading)
    });
    let name = question.name.as_ref().map(|name| format!("{name}: "));
    html! {
        <div class="banner question">
            <p>{ name }{ t!("reading.ask") }</p>
            { icon_button("quiet small", t!("page.dismiss"), Icon::Close, true, answer.reform(|_| None)) }
            { board::readings(&question.readings, &answer.reform(Some)) }
        </div>
    }
    .into()
}

fn banner(class: &'static str, message: String, way_out: Html) -> Html {
    html! { <div class={classes!("banner", class)}><p>{ message }</p>{ way_out }</div> }
}
