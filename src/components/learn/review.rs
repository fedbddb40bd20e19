//! The mistakes of a game.

use inarow_worker::Mistake;
use yew::prelude::*;

use crate::components::controls::{button, look_at_board};
use crate::components::{Store, WithStore};
use crate::state::{Action, Review};
use crate::words;

#[component]
pub fn ReviewSection(WithStore { store }: &WithStore) -> Html {
    html! {
        <section class="stack" aria-label="Review">
            if let Some(review) = &store.review {
                <h3>{ "Review" }</h3>
                <p class={classes!("aside", (!review.done).then_some("thinking"))} aria-live="polite">
                    { summary(review) }
                </p>
                if !review.mistakes.is_empty() {
                    <ol class="mistakes">{ mistakes(store, &review.mistakes) }</ol>
                }
            } else {
                { button("", "Find the mistakes", store.on(|_| Action::Review)) }
            }
        </section>
    }
}

fn summary(review: &Review) -> String {
    let unsettled = words::count(review.unsettled, "move");
    let found = words::count(review.mistakes.len(), "move");
    match (review.done, review.mistakes.len(), review.unsettled) {
        (false, ..) => "Checking each move…".to_owned(),
        (true, 0, 0) => "No move threw away a win or a draw.".to_owned(),
        (true, 0, _) => format!("No mistake was proved. {unsettled} could not be settled in time."),
        (true, _, 0) => format!("{found} threw away a win or a draw."),
        (true, ..) => {
            format!("{found} threw away a win or a draw. {unsettled} could not be settled in time.")
        }
    }
}

fn mistakes(store: &Store, mistakes: &[Mistake]) -> Html {
    let (rules, moves) = (store.table.rules(), store.table.timeline().moves());
    let item = |mistake: &Mistake| {
        let ply = mistake.ply;
        let &(player, cell) = moves.get(ply)?;
        let go = |action: fn(usize) -> Action| {
            store.on(move |_| {
                look_at_board();
                action(ply)
            })
        };
        Some(html! {
            <li key={ply}>
                <p>{ words::mistake(mistake, player, &rules.move_name(cell), rules) }</p>
                <div class="actions">
                    { button("small", "Show", go(Action::GoTo)) }
                    { button("small", "Try again from here", go(Action::PlayOnFrom)) }
                </div>
            </li>
        })
    };
    mistakes.iter().filter_map(item).collect()
}
