//! The panel that teaches: moves, analysis, review, and the count of all games.

mod counts;
mod moves;
mod review;

use inarow_worker::Task;
use yew::prelude::*;

pub use moves::move_list;

use super::controls::{Sheet, button, switch};
use super::{Store, WithStore};
use crate::state::Action;
use crate::words;
use counts::AllGames;
use review::ReviewSection;

#[component]
pub fn LearnPanel(WithStore { store }: &WithStore) -> Html {
    let timeline = store.table.timeline();
    let notes = words::notes(timeline, store.skipped());
    html! {
        <Sheet title="Learn" on_close={store.on(|()| Action::Show(None))}>
            { move_list("Moves", timeline, &store.on(Action::GoTo)) }
            if store.table.is_in_variation() {
                { button("small", "Make this the main line", store.on(|_| Action::MakeMainLine)) }
            }
            if !notes.is_empty() {
                <section class="notes" tabindex="0" aria-label="Notes in the record">
                    { for notes.iter().map(|note| html! { <p>{ note }</p> }) }
                </section>
            }
            if store.can_review() {
                <ReviewSection {store} />
            }
            { analysis(store) }
            if store.can_count() {
                <AllGames {store} />
            }
        </Sheet>
    }
}

fn analysis(store: &Store) -> Html {
    let (is_on, findings) = (store.settings.analysis, &store.findings);
    let estimates = findings
        .moves
        .iter()
        .filter(|it| it.value.outcome().is_none());
    let estimates: Vec<_> = estimates
        .map(|it| store.table.rules().move_name(it.cell))
        .collect();
    html! {
        <section class="stack">
            { switch("Analysis", "Label each move with its result", is_on, store.on(Action::SetAnalysis)) }
            if is_on && findings.moves.len() > estimates.len() {
                <p class="aside">
                    { "Wins (W), draws (D) and losses (L) are proved. " }
                    { "A number counts the winner's own moves." }
                </p>
            }
            if is_on && !estimates.is_empty() {
                <p class="aside">{ format!("Estimates, not proofs: {}.", estimates.join(", ")) }</p>
            }
            if store.is_working_on(Task::Analyse) {
                <p class="aside thinking">{ "Analysing…" }</p>
            }
        </section>
    }
}
