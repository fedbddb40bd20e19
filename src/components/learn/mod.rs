//! The panel that teaches: moves, analysis, review, and the count of all games.

mod counts;
mod moves;
mod review;

use inarow_worker::Task;
use yew::prelude::*;

pub use moves::MoveList;

use super::controls::{Sheet, switch};
use super::{Store, WithStore};
use crate::state::Action;
use crate::words;
use counts::AllGames;
use review::ReviewSection;

#[component]
pub fn LearnPanel(WithStore { store }: &WithStore) -> Html {
    let timeline = store.table.timeline();
    let notes = store
        .record
        .as_deref()
        .map(words::notes)
        .unwrap_or_default();
    html! {
        <Sheet title="Learn" on_close={store.on(|()| Action::Show(None))}>
            <MoveList title="Moves" rules={store.table.rules()} moves={timeline.moves()} ply={timeline.ply()}
                on_go={store.on(Action::GoTo)} />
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
    let is_proved = |cell| findings.proved.iter().any(|(proved, _)| proved == cell);
    let rules = store.table.rules();
    let estimates = findings.candidates.iter().filter(|&cell| !is_proved(cell));
    let estimates: Vec<_> = estimates.map(|&cell| rules.move_name(cell)).collect();
    html! {
        <section class="stack">
            { switch("Analysis", "Label each move with its result", is_on, store.on(Action::SetAnalysis)) }
            if is_on && !findings.proved.is_empty() {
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
