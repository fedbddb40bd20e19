//! The tools beside the game: its moves, analysis, review and sharing.

pub mod analysis;
pub mod counts;
mod graph;
pub mod moves;
mod review;
mod share;

use yew::prelude::*;

use super::Store;
use super::board::Picture;
use super::controls::button;
use crate::browser::focus;
use crate::state::{Action, Tool};
use crate::words;

pub fn panel(store: &Store, tool: Tool) -> Html {
    match tool {
        Tool::Moves => moves(store),
        Tool::Analysis => {
            html! { <>{ analysis::analysis(store) }{ moves(store) }{ counts::switchable(store) }</> }
        }
        Tool::Review if store.retry().is_some() => review::retry(store),
        Tool::Review => html! { <>{ review::review(store) }{ moves(store) }</> },
        Tool::Share => share::share(store),
    }
}

/// Draws on the board what the open tool knows.
pub fn annotate(store: &Store, picture: &mut Picture) {
    match store.tool {
        Some(Tool::Analysis) => picture.label_moves(store.table.game(), &store.findings),
        Some(Tool::Review) => review::annotate(store, picture),
        _ => {}
    }
}

/// What the open tool has to say under the status.
pub fn remark(store: &Store) -> Option<Html> {
    let (table, rules) = (&store.table, store.table.rules());
    match store.tool? {
        Tool::Review => review::remark(store),
        Tool::Moves if table.is_at_main_end() && store.opened()?.rules_are_inferred => Some(
            t!(
                "moves.inferred",
                game = words::game(rules),
                goal = words::goal(rules)
            )
            .into(),
        ),
        _ => None,
    }
}

/// The move list, with a record's comments on the position shown.
fn moves(store: &Store) -> Html {
    let timeline = store.table.timeline();
    let skipped = store
        .opened()
        .into_iter()
        .flat_map(|it| it.skipped.iter())
        .map(|error| t!("moves.skipped", reason = words::read_error(error)));
    let notes: Vec<_> = timeline
        .tree()
        .comments()
        .iter()
        .cloned()
        .chain(skipped)
        .collect();
    let make_main = store.on(|_| {
        focus::on(".moves [aria-current]");
        Action::MakeMainLine
    });
    html! {
        <>
            { moves::move_list(store, timeline, store.review.as_ref()) }
            if store.table.is_in_variation() && store.table.friend.is_none() {
                { button("small", t!("moves.makeMain"), make_main) }
            }
            if !notes.is_empty() {
                <section class="notes" tabindex="0" aria-label={t!("moves.notes")}>
                    { for notes.iter().map(|note| html! { <p>{ note }</p> }) }
                </section>
            }
        </>
    }
}
