//! How all the games from this position end.

use inarow::{Cell, Rules};
use inarow_worker::{Endings, Listing};
use yew::prelude::*;

use crate::components::WithStore;
use crate::components::controls::{button, switch};
use crate::state::Action;
use crate::words::thousands;

#[component]
pub fn AllGames(WithStore { store }: &WithStore) -> Html {
    let is_on = store.settings.counts;
    html! {
        <section class="stack">
            { switch("All games", "Count how the games from here end", is_on, store.on(Action::SetCounts)) }
            if is_on {
                { store.findings.counts.as_ref().map(|counts| table(store.table.rules(), counts)) }
                <p class={classes!("aside", store.listings.first().map(|_| "thinking"))}>
                    { "Every game of tic-tac-toe, good or bad:" }
                </p>
                <div class="actions">
                    { button("small", "Download CSV", store.on(|_| Action::List(Listing::Csv))) }
                    { button("small", "Download SQL", store.on(|_| Action::List(Listing::Sql))) }
                </div>
            }
        </section>
    }
}

fn table(rules: Rules, counts: &[(Cell, Endings)]) -> Html {
    let row = |name: String, endings: Endings| {
        let numbers = [endings.x_wins, endings.o_wins, endings.draws];
        html! {
            <tr>
                <th scope="row">{ name }</th>
                { for numbers.map(|number| html! { <td>{ thousands(number) }</td> }) }
            </tr>
        }
    };
    let mut total = Endings::default();
    for (_, endings) in counts {
        total.x_wins += endings.x_wins;
        total.o_wins += endings.o_wins;
        total.draws += endings.draws;
    }
    let headings = ["Move", "X wins", "O wins", "Draws"];
    html! {
        <table class="counts" aria-label="Games that follow each move">
            <thead><tr>{ for headings.map(|text| html! { <th scope="col">{ text }</th> }) }</tr></thead>
            <tbody>{ for counts.iter().map(|&(cell, endings)| row(rules.move_name(cell), endings)) }</tbody>
            <tfoot>{ row("All".to_owned(), total) }</tfoot>
        </table>
    }
}
