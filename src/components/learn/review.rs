//! The mistakes of a game.

use inarow::analysis::Mistake;
use inarow::{Move, NodeId};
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
                if review.mistakes().next().is_some() {
                    <ol class="mistakes">{ mistakes(store, review) }</ol>
                }
            } else {
                { button("", "Find the mistakes", store.on(|_| Action::Review)) }
            }
        </section>
    }
}

fn summary(review: &Review) -> String {
    let Some(found) = review.found.as_ref().filter(|_| review.done) else {
        return "Checking each move…".to_owned();
    };
    let (mistakes, unsettled) = (&found.mistakes, &found.unsettled);
    let found = words::count(mistakes.len(), "move");
    let is_proved = mistakes.iter().all(Mistake::is_proved);
    let verdict = match (mistakes.len(), unsettled) {
        (0, 0) => "No move threw away a win or a draw.".to_owned(),
        (0, _) => "No mistake was found.".to_owned(),
        _ if is_proved => format!("{found} threw away a win or a draw."),
        _ => format!("{found} to look at again."),
    };
    match unsettled {
        0 => verdict,
        &moves => format!(
            "{verdict} {} could only be estimated.",
            words::count(moves, "move")
        ),
    }
}

fn mistakes(store: &Store, review: &Review) -> Html {
    let rules = store.table.rules();
    let item = |(
        mistake,
        Move {
            player, cell, from, ..
        },
    ): (&Mistake, Move)| {
        let ply = mistake.ply;
        let go = |action: fn(NodeId) -> Action| {
            store.on(move |_| {
                look_at_board();
                action(from)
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
    review.mistakes().filter_map(item).collect()
}
