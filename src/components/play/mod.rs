//! The game: its board, its state in words, and what stands around them.

mod score;
mod status;

use inarow::Game;
use yew::prelude::*;

use super::board::{self, Picture};
use super::controls::{aside, busy, button, button_if, icon_button, switch};
use super::drawings::Icon;
use super::{Store, choosers, friend, learn};
use crate::HAS_TOOLS;
use crate::look::Look;
use crate::state::{Action, Tool};
use crate::words;

pub fn view(store: &Store) -> Html {
    let state = store.state.clone();
    let target = move |cell| {
        let is_open = if state.retry().is_some() {
            !state.has_found_better()
        } else {
            state.takes_moves()
        };
        is_open.then(|| state.table.timeline().target(cell))?
    };
    let has_panel = store.tool.is_some() || HAS_TOOLS && friend::is_inviting(store);
    html! {
        <main class={classes!("view", has_panel.then_some("with-tool"))}>
            { status::headline(store) }
            { board::board(store, picture(store), target.into(), store.on(Action::Play)) }
            { controls(store) }
            { tools(store) }
            { setup(store) }
        </main>
    }
}

/// The table's position, or that after a move which is tried in place of a mistake.
fn shown(store: &Store) -> &Game {
    let tried = store.retry().and_then(|retry| retry.tried.as_ref());
    tried.map_or(store.table.game(), |(_, game)| game)
}

fn picture(store: &Store) -> Picture {
    let mut picture = Picture::of(shown(store));
    picture.game_id.clone_from(&store.table.id);
    picture.has_coordinates |= store.tool.is_some() || store.findings.hint.is_some();
    picture.suggested = store.findings.hint.map(|hint| hint.cell);
    if store.settings.numbers {
        picture.number_moves(shown(store));
    }
    if HAS_TOOLS {
        learn::annotate(store, &mut picture);
    }
    picture
}

fn controls(store: &Store) -> Html {
    let (table, timeline) = (&store.table, store.table.timeline());
    // One button offers whatever fits the moment.
    let next_step = if store.retry().is_some() {
        button_if(false, "", t!("control.hint"), Callback::noop())
    } else if HAS_TOOLS && table.friend.is_some() {
        friend::next_step(store)
    } else if table.is_paused() {
        button("", t!("control.playOn"), store.on(|_| Action::PlayOn))
    } else if timeline.to_move().is_none() {
        button(
            "primary",
            t!("control.rematch"),
            store.on(|_| Action::Rematch),
        )
    } else {
        button_if(
            table.is_persons_turn(),
            "",
            t!("control.hint"),
            store.on(|_| Action::Hint),
        )
    };
    html! {
        <div class="controls">
            { icon_button("", t!("control.undo"), Icon::Undo, store.can_undo(), store.on(|_| Action::Undo)) }
            { icon_button("", t!("control.redo"), Icon::Redo, !timeline.is_at_end(), store.on(|_| Action::Redo)) }
            { next_step }
            { button("", t!("control.newGame"), store.on(|_| Action::NewGame)) }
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

fn tools(store: &Store) -> Html {
    let is_over = store.table.timeline().to_move().is_none()
        || store.table.friend.is_some() && !store.table.is_playing_friend();
    let opener = |tool: Tool| {
        let (is_open, is_allowed) = (store.tool == Some(tool), store.allows(tool));
        let class = (tool == Tool::Review && is_over && !is_open && store.can_review())
            .then_some("offered");
        html! {
            <button type="button" id={tool.name()} {class} aria-expanded={is_open.to_string()}
                aria-disabled={(!is_allowed).then_some("true")} title={(!is_allowed).then(|| t!("friend.noHelp"))}
                onclick={is_allowed.then(|| store.on(move |_| Action::Show((!is_open).then_some(tool))))}>
                { tool_name(tool) }
            </button>
        }
    };
    let panel = store.tool.map(|tool| {
        let loading = || html! { if store.outage.is_none() { <p class="aside">{ busy(t!("page.loading")) }</p> } };
        html! {
            <section class="panel" aria-label={tool_name(tool)}>
                { if HAS_TOOLS { learn::panel(store, tool) } else { loading() } }
            </section>
        }
    });
    let invitation = (HAS_TOOLS && friend::is_inviting(store)).then(|| {
        html! { <friend::Invite {store} /> }
    });
    html! {
        <div class="tools">
            { invitation.unwrap_or_default() }
            <div class="tabs" role="group" aria-label={t!("tool.tools")}>{ for Tool::ALL.map(opener) }</div>
            { panel.unwrap_or_default() }
        </div>
    }
}

fn setup(store: &Store) -> Html {
    let rules = store.table.rules();
    html! {
        <div class="setup">
            <div class="choosers">{ choosers::game(store) }{ choosers::opponent(store) }</div>
            <div class="how">{ for words::how_to_play(rules).map(aside) }</div>
            if Look::of(rules) == Look::Stones {
                { switch(t!("control.numbers"), None, store.settings.numbers, false, store.on(Action::SetNumbers)) }
            }
            if store.table.friend.is_none() && !store.score().is_nil() {
                { button("quiet small reset", t!("score.reset"), store.on(|_| Action::ResetScore)) }
            }
        </div>
    }
}
