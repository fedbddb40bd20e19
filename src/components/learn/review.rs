//! The mistakes of a game.

use inarow_worker::{Mistake, Reviewed};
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
                if !review.found.mistakes.is_empty() {
                    <ol class="mistakes">{ mistakes(store, &review.found.mistakes) }</ol>
                }
            } else {
                { button("", "Find the mistakes", store.on(|_| Action::Review)) }
            }
        </section>
    }
}

fn summary(review: &Review) -> String {
    let Reviewed {
        mistakes,
        unsettled,
    } = &review.found;
    let found = words::count(mistakes.len(), "move");
    let is_proved = mistakes.iter().all(Mistake::is_proved);
    let verdict = match (mistakes.len(), unsettled) {
        _ if !review.done => return "Checking each move…".to_owned(),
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
