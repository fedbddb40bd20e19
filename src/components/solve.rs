//! Solve: the analysis board, and setting up its position.

use inarow::search::Verdict;
use yew::prelude::*;

use super::board::{self, Picture};
use super::choosers::rules;
use super::controls::{busy, button, button_if, submit, text_area};
use super::learn::{analysis, counts, moves};
use super::links::copy_link;
use super::{Store, headline};
use crate::state::{Action, Edit, Timeline};
use crate::words;

pub fn view(store: &Store) -> Html {
    let (setup, edit) = (store.board.clone(), store.on(Action::Edit));
    let analysed = setup
        .position
        .as_ref()
        .ok()
        .filter(|_| !setup.is_setting_up);
    let mut picture = match &setup.position {
        Ok(timeline) => Picture::of(timeline.game()),
        Err(_) => Picture::new(setup.rules, &setup.cells()),
    };
    picture.has_coordinates = true;
    match analysed {
        Some(timeline) => picture.label_moves(timeline.game(), &store.findings),
        None => picture.next = None,
    }
    let target = {
        let setup = setup.clone();
        move |cell| match &setup.position {
            Ok(timeline) if !setup.is_setting_up => timeline.target(cell),
            _ => Some(cell),
        }
    };
    let is_setting_up = setup.is_setting_up;
    let (class, mode) = if is_setting_up {
        ("primary", "solve.solve")
    } else {
        ("", "solve.setUpButton")
    };
    html! {
        <main class={classes!("view", "with-tool", is_setting_up.then_some("setting-up"))}>
            { status(store) }
            { board::board(store, picture, target.into(), edit.reform(Edit::Choose)) }
            <div class="controls">
                { button(class, t!(mode), edit.reform(move |_| Edit::SetUp(!is_setting_up))) }
                { button("", t!("solve.clear"), edit.reform(|_| Edit::Clear)) }
                { button_if(!store.table.is_playing_friend(), "", t!("solve.useGame"), edit.reform(|_| Edit::CopyGame)) }
            </div>
            <div class="tools">
                <section class="panel" aria-label={t!(if is_setting_up { "solve.setUp" } else { "tool.analysis" })}>
                    { analysed.map_or_else(|| position(store), |timeline| findings(store, timeline)) }
                </section>
            </div>
            <div class="setup">
                <section class="panel" aria-label={t!("rules.title")}>
                    { rules::fields(&setup.form, setup.position.as_ref().err(), false, &edit.reform(Edit::SetForm)) }
                </section>
            </div>
        </main>
    }
}

fn status(store: &Store) -> Html {
    let (setup, findings, rules) = (&store.board, &store.findings, store.board.rules);
    let status = match (store.position(), findings.verdict()) {
        (None, _) => t!("solve.setUp").into(),
        (Some(game), Verdict::Unknown) => {
            let is_working = store.request.is_some();
            headline::status(
                game,
                None,
                Some(t!(if is_working {
                    "solve.solving"
                } else {
                    "verdict.unknown"
                })),
            )
        }
        (Some(game), verdict) => html! {
            <>{ headline::status(game, None, Some(words::verdict(rules, verdict))) }{ " " }<code>{ verdict.to_string() }</code></>
        },
    };
    let remark = match store.position() {
        Some(game) if !setup.is_setting_up => {
            let to_move = words::status(game, None, &|player| words::player(rules, player));
            if store.request.is_some() {
                busy(to_move)
            } else {
                to_move.into()
            }
        }
        _ => t!(if rules.gravity() {
            "solve.drop"
        } else {
            "solve.cycle"
        })
        .into(),
    };
    headline::headline(store, headline::rules_in_use(rules), status, remark)
}

/// The presets, and the board as text.
fn position(store: &Store) -> Html {
    let (setup, edit) = (&store.board, store.on(Action::Edit));
    html! {
        <form class="stack" novalidate=true onsubmit={submit(edit.reform(|()| Edit::SetUp(false)))}>
            { setup.position.as_ref().err().map(rules::error).unwrap_or_default() }
            { rules::preset_menu(setup.rules, &edit.reform(|rules: inarow::Rules| Edit::SetForm(rules.into()))) }
            { text_area(t!("solve.board"), "X-O/---/---", &setup.text, edit.reform(Edit::Type)) }
        </form>
    }
}

fn findings(store: &Store, timeline: &Timeline) -> Html {
    html! {
        <>
            { analysis::analysis(store) }
            { moves::move_list(store, timeline, None) }
            { counts::switchable(store) }
            <a href={inarow::Link::new(timeline.game().clone(), &[]).to_string()}>{ t!("solve.play") }</a>
            { copy_link(store, t!("solve.link"), &store.fragment(), None) }
        </>
    }
}
