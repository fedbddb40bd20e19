//! The game at the table: its board, and what each feature adds around it.

use inarow::Game;
use yew::prelude::*;

use super::{headline, share, tools};
use crate::analysis::{self, can_review};
use crate::app::{Action, Setting, State, Tool};
use crate::board::{self, Picture};
use crate::controls::{Icon, aside, button, button_if, icon_button, switch};
use crate::look::Look;
use crate::{friend, play, words};

pub fn game(state: &State, on: &Callback<Action>) -> Html {
    let invitation =
        friend::view::invite(&state.friends, &state.table).filter(|_| state.tool.is_none());
    let has_panel = state.tool.is_some() || invitation.is_some();
    html! {
        <main class={classes!("view", has_panel.then_some("with-tool"))}>
            { headline::headline(state, on) }
            { board::board(picture(state, on), on.reform(Action::Choose)) }
            { controls(state, on) }
            <div class="tools">
                { offers(state, on).unwrap_or_default() }
                { invitation.unwrap_or_default() }
                <div class="tabs" role="group" aria-label={t!("tool.tools")}>{ for Tool::ALL.map(|it| tab(it, state, on)) }</div>
                { state.tool.map(|tool| panel(tool, state, on)).unwrap_or_default() }
            </div>
            { setup(state, on) }
        </main>
    }
}

fn offers(state: &State, on: &Callback<Action>) -> Option<Html> {
    let (table, library) = (&state.table, &state.library);
    match table.entry().friend {
        Some(_) => friend::view::offers(&state.friends, table, library, &on.reform(Action::Friend)),
        None => play::view::offers(table, &on.reform(Action::Play)),
    }
}

/// The table's position, or that after a move which is tried in place of a mistake.
pub fn shown(state: &State) -> &Game {
    let tried = state.analysis.retry().and_then(|it| it.tried.as_ref());
    tried.map_or(state.table.game(), |(_, game)| game)
}

fn picture(state: &State, on: &Callback<Action>) -> Picture {
    let (mut picture, findings) = (Picture::of(shown(state)), state.analysis.findings());
    state.table.id().clone_into(&mut picture.game_id);
    picture.has_coordinates |= state.tool.is_some() || findings.hint.is_some();
    picture.suggested = findings.hint.map(|hint| hint.cell);
    if state.library.settings().numbers {
        picture.number_moves(shown(state));
    }
    match state.tool {
        Some(Tool::Analysis) => analysis::view::label_moves(findings, &mut picture),
        Some(Tool::Review) => tools(state, on).blame(&mut picture),
        _ => {}
    }
    picture.ask_back(friend::view::asked_back(&state.friends, &state.table));
    picture.next.take_if(|_| !state.takes_moves());
    picture
}

fn controls(state: &State, on: &Callback<Action>) -> Html {
    let (table, rules) = (&state.table, state.table.rules());
    let on_hint = on.reform(|_| Action::Analysis(analysis::Action::Hint));
    let next_step = if state.analysis.retry().is_some() {
        button_if(false, "", t!("control.hint"), on_hint)
    } else if table.entry().friend.is_some() && table.played().is_over() && !table.is_at_main_end()
    {
        let can_help = table.timeline().to_move().is_some();
        button_if(can_help, "", t!("control.hint"), on_hint)
    } else if table.entry().friend.is_some() {
        friend::view::next_step(&state.friends, table, &on.reform(Action::Friend))
    } else {
        play::view::next_step(table, &on.reform(Action::Play), on_hint)
    };
    let undone = if table.is_playing_friend() {
        state.friends.takeback_ply(table)
    } else {
        table.turn_before()
    };
    html! {
        <div class="controls">
            { icon_button("", t!("control.undo"), Icon::Undo, undone.is_some(), on.reform(|_| Action::Undo)) }
            { icon_button("", t!("control.redo"), Icon::Redo, table.turn_after().is_some(), on.reform(|_| Action::Play(play::Action::Redo))) }
            { next_step }
            { button("", t!("control.newGame"), on.reform(move |_| Action::NewGame(rules))) }
        </div>
    }
}

fn tool_name(tool: Tool) -> String {
    t!(match tool {
        Tool::Moves => "tool.moves",
        Tool::Analysis => "tool.analysis",
        Tool::Review => "tool.review",
        Tool::Share => "tool.share",
    })
}

fn tab(tool: Tool, state: &State, on: &Callback<Action>) -> Html {
    let (is_open, is_allowed) = (state.tool == Some(tool), state.allows(tool));
    let is_offered =
        tool == Tool::Review && state.table.played().is_over() && can_review(&state.table);
    html! {
        <button type="button" id={tool.name()} class={(is_offered && !is_open).then_some("offered")} aria-expanded={is_open.to_string()}
            aria-disabled={(!is_allowed).then_some("true")} title={(!is_allowed).then(|| t!("friend.noHelp"))}
            onclick={is_allowed.then(|| on.reform(move |_| Action::Show((!is_open).then_some(tool))))}>
            { tool_name(tool) }
        </button>
    }
}

fn panel(tool: Tool, state: &State, on: &Callback<Action>) -> Html {
    let tools = tools(state, on);
    let moves = || {
        let skipped = state.opened().into_iter().flat_map(|it| &it.skipped);
        let skipped = skipped.map(|error| t!("moves.skipped", reason = words::read_error(error)));
        let form = state.opened().and_then(|it| words::form(it.form?));
        let form = form.map(|form| t!("reading.taken", reading = form));
        let make_main = play::view::make_main_line(&state.table, &on.reform(Action::Play));
        tools.moves(make_main, form.into_iter().chain(skipped).collect())
    };
    let contents = match tool {
        Tool::Moves => moves(),
        Tool::Analysis => tools.analysis(moves()),
        Tool::Review => tools.review(moves()),
        Tool::Share => share::share(state, on),
    };
    html! { <section class="panel" aria-label={tool_name(tool)}>{ contents }</section> }
}

fn setup(state: &State, on: &Callback<Action>) -> Html {
    let (table, library, rules) = (&state.table, &state.library, state.table.rules());
    let set_numbers = on.reform(|on| Action::Set(Setting::Numbers(on)));
    html! {
        <div class="setup">
            <div class="choosers">
                { play::view::games(rules, on.reform(Action::NewGame)) }
                { play::view::opponents(table, library, on.reform(|setup| Action::SetUp(Box::new(setup)))) }
            </div>
            <div class="how">{ for words::how_to_play(rules).map(aside) }</div>
            if Look::of(rules) == Look::Stones {
                { switch(t!("control.numbers"), None, library.settings().numbers, false, set_numbers) }
            }
            { play::view::reset_score(table, library, &on.reform(Action::Play)).unwrap_or_default() }
        </div>
    }
}
