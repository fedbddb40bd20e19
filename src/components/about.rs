//! How it works: the classic problems, live.

use inarow::Game;
use inarow_worker::Listing;
use yew::prelude::*;

use super::board::{self, Picture};
use super::controls::{aside, busy, button, menu};
use super::learn::{analysis, counts};
use super::{Store, headline, tiles};
use crate::state::{Action, Counters, target};
use crate::words;

const SIDES: [usize; 4] = [3, 4, 5, 6];
const SQL: &str = include_str!("../../docs/sql/games.sql");
const FORCED_WIN: &str = "#board=X-O/---/---&show=solve";
const MANUAL: &str = "manual/index.html";

pub fn view(store: &Store) -> Html {
    html! {
        <main class="article">
            <header><h2>{ t!("page.about") }</h2>{ aside(t!("about.intro")) }</header>
            { judge(store, &store.lesson) }
            { forced_win(store, &store.lesson) }
            { all_games(store) }
            { tiles::section(store, false) }
            <a class="button" href={MANUAL}>{ t!("about.manual") }</a>
        </main>
    }
}

fn judge(store: &Store, game: &Game) -> Html {
    let (
        side,
        Counters {
            rows,
            cols,
            diagonals,
        },
    ) = (game.rules().rows(), Counters::of(game));
    let signed = |sum: &i32| format!("{sum:+}").replace('-', "−").replace("+0", "0");
    let list = |class: &'static str, sums: &[i32]| {
        let counter = |sum: &i32| html! { <b class={(sum.unsigned_abs() as usize == side).then_some("full")}>{ signed(sum) }</b> };
        html! { <div {class} aria-hidden="true">{ for sums.iter().map(counter) }</div> }
    };
    let spoken = |sums: &[i32]| sums.iter().map(signed).collect::<Vec<_>>().join(", ");
    let target = {
        let game = game.clone();
        move |cell| target(&game, cell)
    };
    let mut picture = Picture::of(game);
    picture.has_coordinates = false;
    let sizes = SIDES.map(|side| format!("{side}×{side}")).into();
    let chosen = SIDES.iter().position(|&it| it == side).unwrap_or(0);
    html! {
        <section>
            <h3>{ t!("about.judge") }</h3>
            <p>{ t!("about.judgeText", n = side) }</p>
            { headline::headline(store, Html::default(), headline::status(game, None, None), Html::default()) }
            <div class="counters">
                { board::board(store, picture, target.into(), store.on(Action::Play)) }
                { list("of-rows", &rows) }{ list("of-cols", &cols) }
                { list("falling", &diagonals[..1]) }{ list("rising", &diagonals[1..]) }
            </div>
            <p class="unseen">{ t!("about.counters", rows = spoken(&rows), cols = spoken(&cols), diagonals = spoken(&diagonals)) }</p>
            <div class="fields">
                { menu(t!("about.size"), sizes, chosen, store.on(|place: usize| Action::SetSide(SIDES[place]))) }
                { button("", t!("control.newGame"), store.on(move |_| Action::SetSide(side))) }
            </div>
        </section>
    }
}

fn forced_win(store: &Store, game: &Game) -> Html {
    let verdict = store.findings.verdict();
    html! {
        <section>
            <h3>{ t!("about.forced") }</h3>
            <p>{ t!("about.forcedText") }</p>
            <p class="verdict" aria-live="polite">
                if verdict.is_settled() {
                    { words::verdict(game.rules(), verdict) }{ " " }<code>{ verdict.to_string() }</code>
                } else if store.request.is_some() {
                    { busy(t!("solve.solving")) }
                } else {
                    { analysis::summary(store, game).unwrap_or_else(|| t!("verdict.unknown")) }
                }
            </p>
            <a href={FORCED_WIN}>{ t!("about.example") }</a>
        </section>
    }
}

fn all_games(store: &Store) -> Html {
    let download = |listing, format: &str| {
        let class = if store.listings.contains(&listing) && store.outage.is_none() {
            "small thinking"
        } else {
            "small"
        };
        button(
            class,
            t!("about.download", format = format),
            store.on(move |_| Action::List(listing)),
        )
    };
    html! {
        <section>
            <h3>{ t!("about.games") }</h3>
            <p>{ t!("about.gamesText") }</p>
            { counts::table(store).unwrap_or_default() }
            <div class="actions">{ download(Listing::Csv, "CSV") }{ download(Listing::Sql, "SQL") }</div>
            <details><summary>{ t!("about.sql") }</summary><pre tabindex="0" lang="en">{ SQL }</pre></details>
        </section>
    }
}
