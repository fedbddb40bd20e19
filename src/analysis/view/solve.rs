//! Solve: the analysis board, and setting up its position.

use inarow::search::Verdict;
use inarow::{Game, Link};
use yew::prelude::*;

use super::{Tools, label_moves, moves};
use crate::analysis::{Action, Edit};
use crate::board::{self, Picture, headline};
use crate::controls::{busy, button, button_if, copy_link, rules, submit, text_area};
use crate::table::Timeline;
use crate::words;

/// `fragment` is the link to it.
pub fn solve(tools: &Tools, fragment: &str) -> Html {
    let (setup, edit) = (&tools.analysis.solve, tools.on.reform(Action::Edit));
    let analysed = setup
        .position
        .as_ref()
        .ok()
        .filter(|_| !setup.is_setting_up);
    let mut picture = match &setup.position {
        Ok(timeline) => Picture::of(timeline.game()),
        Err(_) if setup.needs_moves() => Picture::of(&Game::new(setup.rules)),
        Err(_) => Picture::new(setup.rules, &setup.cells()),
    };
    picture.has_coordinates = true;
    if analysed.is_some() {
        label_moves(&tools.analysis.findings, &mut picture);
    } else if !setup.needs_moves() {
        (picture.next, picture.is_editable) = (None, true);
    }
    let is_setting_up = setup.is_setting_up;
    let (class, mode) = if is_setting_up {
        ("primary", "solve.solve")
    } else {
        ("", "solve.setUpButton")
    };
    html! {
        <main class={classes!("view", "with-tool", is_setting_up.then_some("setting-up"))}>
            { status(tools) }
            { board::board(picture, edit.reform(Edit::Choose)) }
            <div class="controls">
                { button(class, t!(mode), edit.reform(move |_| Edit::SetUp(!is_setting_up))) }
                { button("", t!("solve.clear"), edit.reform(|_| Edit::Clear)) }
                { button_if(!tools.table.is_playing_friend(), "", t!("solve.useGame"), edit.reform(|_| Edit::CopyGame)) }
            </div>
            <div class="tools">
                <section class="panel" aria-label={t!(if is_setting_up { "solve.setUp" } else { "tool.analysis" })}>
                    { analysed.map_or_else(|| position(tools), |timeline| findings(tools, timeline, fragment)) }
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

fn status(tools: &Tools) -> Html {
    let (setup, findings, rules) = (
        &tools.analysis.solve,
        &tools.analysis.findings,
        tools.analysis.solve.rules,
    );
    let is_working = !findings.has_stopped && !tools.is_down;
    let status = match (tools.analysis.solve_position(), findings.verdict()) {
        (None, _) => t!("solve.setUp").into(),
        (Some(game), Verdict::Unknown) => headline::status(
            game,
            None,
            Some(t!(if is_working {
                "solve.solving"
            } else {
                "verdict.unknown"
            })),
        ),
        (Some(game), verdict) => html! {
            <>{ headline::status(game, None, Some(words::verdict(rules, verdict))) }{ " " }<code>{ verdict.to_string() }</code></>
        },
    };
    let remark = match tools.analysis.solve_position() {
        Some(game) if !setup.is_setting_up => {
            let mut to_move = words::status(game, None, &|player| words::player(rules, player));
            let stone = words::stone(game).filter(|_| findings.verdict() != Verdict::Unknown);
            to_move.extend(stone.iter().flat_map(|it| [" · ", it]));
            if is_working {
                busy(to_move)
            } else {
                to_move.into()
            }
        }
        _ => t!(if setup.needs_moves() {
            "solve.moves"
        } else if rules.gravity() {
            "solve.drop"
        } else {
            "solve.cycle"
        })
        .into(),
    };
    headline::headline(headline::rules_in_use(rules), status, remark)
}

/// The presets, and the board as text.
fn position(tools: &Tools) -> Html {
    let (setup, edit) = (&tools.analysis.solve, tools.on.reform(Action::Edit));
    let readings = Some(setup.readings()).filter(|it| !it.is_empty());
    let readings = readings.map(|it| board::readings(it, &edit.reform(Edit::Take)));
    let (name, example) = if setup.needs_moves() {
        ("tool.moves", "c3 …")
    } else {
        ("solve.board", "X-O/---/---")
    };
    html! {
        <form class="stack" novalidate=true onsubmit={submit(edit.reform(|()| Edit::SetUp(false)))}>
            { setup.position.as_ref().err().map(rules::error).unwrap_or_default() }
            { readings.unwrap_or_default() }
            { rules::preset_menu(setup.rules, &edit.reform(|rules: inarow::Rules| Edit::SetForm(rules.into()))) }
            { text_area(t!(name), example, &setup.text, edit.reform(Edit::Type)) }
        </form>
    }
}

fn findings(tools: &Tools, timeline: &Timeline, fragment: &str) -> Html {
    let edit = tools.on.reform(Action::Edit);
    html! {
        <>
            { tools.lines(&edit.reform(|(line, shown)| Edit::ShowLine(line, shown))) }
            { moves::move_list(timeline, None, true, &edit.reform(Edit::GoTo)) }
            { tools.switchable_counts() }
            <a href={Link::new(timeline.game().clone(), &[]).to_string()}>{ t!("solve.play") }</a>
            { copy_link(t!("solve.link"), fragment, None) }
        </>
    }
}
