//! The game: its board, its state in words, and the panel that is open beside it.

use std::rc::Rc;

use inarow::Status;
use inarow_worker::Task;
use yew::prelude::*;

use super::board::{Board, Label, Picture};
use super::drawings::colour;
use super::learn::LearnPanel;
use super::rules::{GameSelect, RulesPanel};
use super::seats::{Opponents, Seats};
use super::share::SharePanel;
use super::toolbar::Toolbar;
use super::{Store, WithStore};
use crate::state::{Action, Panel, State};
use crate::words;

#[component]
pub fn PlayView(WithStore { store }: &WithStore) -> Html {
    let state = store.state.clone();
    let target = move |cell| {
        let table = &state.table;
        table
            .timeline()
            .target(cell)
            .filter(|_| table.is_persons_turn())
    };
    html! {
        <>
            <div class={classes!("view", store.panel.map(|_| "with-panel"))}>
                <div class="stage">
                    <div class="setup"><GameSelect {store} /><Opponents {store} /></div>
                    <Seats {store} />
                    { headline(store) }
                    <Board picture={Rc::new(picture(store))} {target} on_choose={store.on(Action::Play)}
                        zoom={store.settings.zoom} on_zoom={store.on(Action::Zoom)} />
                    <Toolbar {store} />
                </div>
                { match store.panel {
                    Some(Panel::Rules) => html! { <RulesPanel {store} /> },
                    Some(Panel::Learn) => html! { <LearnPanel {store} /> },
                    Some(Panel::Share) => html! { <SharePanel {store} /> },
                    None => Html::default(),
                } }
            </div>
        </>
    }
}

fn headline(store: &Store) -> Html {
    let game = store.table.game();
    let (winner, status, remark) = if let Some(result) = store.table.recorded_result() {
        let (status, how) = words::result(result, game.rules());
        (
            result.winner(),
            status,
            format!("{how}. You may play on").into(),
        )
    } else {
        let winner = match game.status() {
            Status::Won { player, .. } => Some(player),
            _ => None,
        };
        (winner, words::status(game), remark(store))
    };
    html! {
        <div class="headline">
            <p class="unseen" aria-live="polite">{ words::last_move(game) }</p>
            <p role="status" class={winner.map(|player| classes!("won", colour(player)))}>{ status }</p>
            <p class="remark" aria-live="polite">{ remark }</p>
        </div>
    }
}

/// The line under the status.
fn remark(store: &Store) -> Html {
    let (table, findings) = (&store.table, &store.findings);
    let thinking = |text: &str| html! { <span class="thinking">{ text }</span> };
    let is_searching = store
        .request
        .as_ref()
        .is_some_and(|it| matches!(it.task, Task::Move(_)));
    if is_searching && findings.wants_hint {
        thinking("Looking for a best move…")
    } else if let Some(hint) = findings.hint {
        format!("Hint: {}", table.rules().move_name(hint)).into()
    } else if table.is_paused() {
        "The computer waits".into()
    } else if let Status::Turn {
        draw_certain: true, ..
    } = table.game().status()
    {
        let class = is_searching.then_some("thinking");
        html! { <span {class}>{ "A draw is certain: nobody can complete a line" }</span> }
    } else if is_searching {
        thinking("The computer is thinking…")
    } else if let Some(forbidden) = words::forbidden_cells(table.game()) {
        forbidden.into()
    } else if table.game().status() == Status::Draw && table.game().board().contains('-') {
        "X has no legal move left".into()
    } else if table.game().history().is_empty() {
        words::goal(table.rules()).into()
    } else {
        Html::default()
    }
}

fn picture(state: &State) -> Picture {
    let (table, findings) = (&state.table, &state.findings);
    let mut picture = Picture::of(table.game());
    picture.has_coordinates |= state.panel == Some(Panel::Learn);
    let node = table.timeline().tree().node();
    let mistake = state
        .review
        .as_ref()
        .and_then(|review| review.mistake_at(node));
    picture.suggested = findings.hint.or(mistake.map(|mistake| mistake.better));
    if state.settings.analysis {
        let mut ranks = 1..;
        for it in &findings.moves {
            let estimate = || Label::Estimate(ranks.next().unwrap_or(0));
            picture.label(
                it.cell,
                it.value.outcome().map_or_else(estimate, Label::Proved),
            );
        }
    }
    picture
}
