//! Setting up a position and reading its verdict.

use std::rc::Rc;

use inarow::Link;
use yew::prelude::*;

use super::board::{Board, Picture};
use super::controls::{button, look_at_board, submit, text_area};
use super::learn::move_list;
use super::{Store, WithStore, rules};
use crate::state::{Action, Edit, Progress, Timeline};
use crate::words;

#[component]
pub fn SolveView(WithStore { store }: &WithStore) -> Html {
    let puzzle = &store.puzzle;
    let edit = store.on(Action::Puzzle);
    let mut picture = match &puzzle.progress {
        Progress::Solved(_, line) => Picture::of(line.game()),
        _ => Picture::new(puzzle.shape, |cell| puzzle.at(cell)),
    };
    picture.has_coordinates = true;
    picture.next = None;
    let onsubmit = submit(edit.reform(|()| {
        look_at_board();
        Edit::Solve
    }));
    html! {
        <div class="view with-panel">
            <div class="stage">
                <h2 class="unseen">{ "Solve a position" }</h2>
                { headline(store) }
                <Board picture={Rc::new(picture)} target={Some} on_choose={edit.reform(Edit::Cycle)}
                    zoom={store.settings.zoom} on_zoom={store.on(Action::Zoom)} />
                if let Progress::Solved(_, line) = &puzzle.progress {
                    { best_play(line, &edit) }
                }
            </div>
            <form class="panel" aria-label="Position" novalidate=true {onsubmit}>
                { text_area("Board", "X-O------", &puzzle.text, edit.reform(Edit::Type)) }
                <div class="actions">
                    <button class="primary">{ "Solve" }</button>
                    { button("", "Clear", edit.reform(|_| Edit::Clear)) }
                    { button("", "Use my game", edit.reform(|_| Edit::CopyGame)) }
                </div>
                <section class="stack">
                    { rules::fields(&puzzle.form, false, &edit.reform(Edit::SetForm)) }
                </section>
            </form>
        </div>
    }
}

fn headline(store: &Store) -> Html {
    let goal = words::goal(store.puzzle.shape);
    let (status, remark) = match &store.puzzle.progress {
        Progress::Editing => (
            html! { "Solve a position" },
            html! { "Paste a board, or click a cell once for X and twice for O" },
        ),
        Progress::Solving(_) => (
            html! { "Solving…" },
            html! { <span class={store.request.as_ref().map(|_| "thinking")}>{ goal }</span> },
        ),
        Progress::Solved(solved, line) => (
            html! {
                <>
                    { words::verdict(inarow::analysis::Outcome::of(solved.verdict, inarow::Player::X)) }{ " " }
                    <code class="verdict">{ solved.verdict.to_string() }</code>
                </>
            },
            format!("{goal} · {}", words::status(line.game())).into(),
        ),
    };
    html! {
        <div class="headline">
            <p role="status">{ status }</p>
            <p class="remark">{ remark }</p>
        </div>
    }
}

fn best_play(line: &Timeline, edit: &Callback<Edit>) -> Html {
    html! {
        if !line.line().is_empty() {
            <div class="panel">
                { move_list("Best play", line, &edit.reform(Edit::GoTo)) }
                <a href={Link::new(line.game().clone(), &[]).to_string()}>{ "Play from this position" }</a>
            </div>
        }
    }
}
