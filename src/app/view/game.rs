//! The game at the table: its board, and what each feature adds around it.

use inarow::Game;
use inarow::diagram::Look;
use yew::prelude::*;

use super::{headline, tools};
use crate::app::{Action, Setting, State, Tool};
use crate::board::{self, Picture};
use crate::browser::focus;
use crate::controls::{Icon, act, aside, button, button_if, icon_button, switch};
use crate::table::Finish;
use crate::{analysis, friend, play, words};

/// The pieces of paper that fall after a win.
const CONFETTI: usize = 24;

pub fn game(state: &State, on: &Callback<Action>) -> Html {
    let (table, tool) = (&state.table, state.tool);
    let invitation = friend::view::invite(&state.friends, table).filter(|_| tool.is_none());
    // Until the first move there is nothing to do but make it, or choose another game.
    let is_fresh = table.entry().is_blank()
        && *table.game() == Game::new(table.rules())
        && tool.is_none()
        && !table.is_paused();
    let class = classes!(
        "view",
        "game",
        is_fresh.then_some("fresh"),
        (tool.is_some() || invitation.is_some()).then_some("with-tool"),
        table.finish().map(|finish| match finish {
            Finish::Won => "won",
            Finish::Lost => "lost",
            Finish::Drawn => "drawn",
        }),
    );
    let scrap = |place| html! { <i ~style={format!("--place:{place}")} /> };
    html! {
        <main {class}>
            { headline::headline(state, on) }
            { board::board(picture(state, on), on.reform(Action::Choose)) }
            if !is_fresh { { controls(state, on) } }
            <div class="tools">
                { offers(state, on).unwrap_or_default() }
                { invitation.unwrap_or_default() }
                if !is_fresh { { tools::tabs(state, on) } }
                { tool.map(|tool| tools::panel(tool, state, on)).unwrap_or_default() }
                if matches!(tool, None | Some(Tool::Share)) { { tools::moves(state, on) } }
            </div>
            { setup(state, is_fresh, on) }
            if table.finish() == Some(Finish::Won) && state.happened.1 == words::Happening::Played {
                <div class="confetti" aria-hidden="true">{ for (0..CONFETTI).map(scrap) }</div>
            }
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
    picture.has_coordinates |= state.tool.is_some() || findings.hinted_cell().is_some();
    picture.suggested = findings.hinted_cell();
    if state.library.settings().numbers {
        picture.number_moves(shown(state));
    }
    match state.tool {
        Some(Tool::Analysis) => analysis::view::label_moves(findings, &mut picture),
        Some(Tool::Review) => super::analysis(state, on).blame(&mut picture),
        _ => {}
    }
    picture.ask_back(friend::view::asked_back(&state.friends, &state.table));
    picture.next.take_if(|_| !state.takes_moves());
    picture
}

fn controls(state: &State, on: &Callback<Action>) -> Html {
    let (table, rules) = (&state.table, state.table.rules());
    let on_hint = on.reform(|_| Action::Analysis(analysis::Action::Hint));
    let next_step = if state.analysis.has_found_better()
        && inarow_match::to_move(shown(state)).is_some()
    {
        let play_on = play::Action::PlayFrom(shown(state).clone().into());
        button(
            "primary",
            t!("control.playOn"),
            act(&on.reform(Action::Play), play_on),
        )
    } else if let Some(node) = state.analysis.retry().map(|it| it.played.from) {
        let show = on.reform(move |_| Action::Analysis(analysis::Action::ShowAnswer(node)));
        button("", t!("review.answer"), show)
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
            if tools::offers_review(state) { { tools::tab(Tool::Review, state, on) } }
            { button("", t!("control.newGame"), on.reform(move |_| { focus::if_lost(focus::BOARD); Action::NewGame(rules) })) }
        </div>
    }
}

fn setup(state: &State, is_fresh: bool, on: &Callback<Action>) -> Html {
    let (table, library, rules) = (&state.table, &state.library, state.table.rules());
    let set_numbers = on.reform(|on| Action::Set(Setting::Numbers(on)));
    html! {
        <div class="setup">
            { play::view::opponents(table, library, on.reform(|setup| Action::SetUp(Box::new(setup)))) }
            { play::view::games(rules, on.reform(Action::NewGame)) }
            { words::how_to_play(rules).map(aside).unwrap_or_default() }
            if Look::of(rules) == Look::Stones && !is_fresh {
                { switch(t!("control.numbers"), None, library.settings().numbers, false, set_numbers) }
            }
            { play::view::reset_score(table, library, &on.reform(Action::Play)).unwrap_or_default() }
        </div>
    }
}
