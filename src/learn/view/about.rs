//! How it works: the classic problems, live.

use inarow::Game;
use inarow_worker::Listing;
use yew::prelude::*;

use super::{Page, tiles};
use crate::analysis::view::{counts, summary};
use crate::board::{self, Picture, headline};
use crate::controls::{aside, busy, button, menu};
use crate::learn::Action;
use crate::learn::counters::Counters;
use crate::words;

const SIDES: [usize; 4] = [3, 4, 5, 6];
const SQL: &str = include_str!("../../../docs/sql/games.sql");
const FORCED_WIN: &str = "#board=X-O/---/---&show=solve";
const MANUAL: &str = "manual/index.html";

pub fn about(page: &Page) -> Html {
    html! {
        <main class="article">
            <header><h2>{ t!("page.about") }</h2>{ aside(t!("about.intro")) }</header>
            { judge(page, &page.learn.example) }
            { forced_win(page, &page.learn.example) }
            { all_games(page) }
            { tiles(page, false) }
            <a class="button" href={MANUAL}>{ t!("about.manual") }</a>
        </main>
    }
}

fn judge(page: &Page, game: &Game) -> Html {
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
    let mut picture = Picture::of(game);
    picture.has_coordinates = false;
    let sizes = SIDES.map(|side| format!("{side}×{side}")).into();
    let chosen = SIDES.iter().position(|&it| it == side).unwrap_or(0);
    html! {
        <section>
            <h3>{ t!("about.judge") }</h3>
            <p>{ t!("about.judgeText", n = side) }</p>
            { headline::headline(Html::default(), headline::status(game, None, None), Html::default()) }
            <div class="counters">
                { board::board(picture, page.on.reform(Action::Play)) }
                { list("of-rows", &rows) }{ list("of-cols", &cols) }
                { list("falling", &diagonals[..1]) }{ list("rising", &diagonals[1..]) }
            </div>
            <p class="unseen">{ t!("about.counters", rows = spoken(&rows), cols = spoken(&cols), diagonals = spoken(&diagonals)) }</p>
            <div class="fields">
                { menu(t!("about.size"), sizes, chosen, page.on.reform(|place: usize| Action::SetSide(SIDES[place]))) }
                { button("", t!("control.newGame"), page.on.reform(move |_| Action::SetSide(side))) }
            </div>
        </section>
    }
}

fn forced_win(page: &Page, game: &Game) -> Html {
    let verdict = page.findings.verdict();
    html! {
        <section>
            <h3>{ t!("about.forced") }</h3>
            <p>{ t!("about.forcedText") }</p>
            <p class="verdict" aria-live="polite">
                if verdict.is_settled() {
                    { words::verdict(game.rules(), verdict) }{ " " }<code>{ verdict.to_string() }</code>
                } else if !page.findings.has_stopped && !page.is_down {
                    { busy(t!("solve.solving")) }
                } else {
                    { summary(page.findings).unwrap_or_else(|| t!("verdict.unknown")) }
                }
            </p>
            <a href={FORCED_WIN}>{ t!("about.example") }</a>
        </section>
    }
}

fn all_games(page: &Page) -> Html {
    let download = |listing, format: &str| {
        let class = if page.learn.listings.contains(&listing) && !page.is_down {
            "small thinking"
        } else {
            "small"
        };
        button(
            class,
            t!("about.download", format = format),
            page.on.reform(move |_| Action::List(listing)),
        )
    };
    html! {
        <section>
            <h3>{ t!("about.games") }</h3>
            <p>{ t!("about.gamesText") }</p>
            { counts(page.findings).unwrap_or_default() }
            <div class="actions">{ download(Listing::Csv, "CSV") }{ download(Listing::Sql, "SQL") }</div>
            <details><summary>{ t!("about.sql") }</summary><pre tabindex="0" lang="en">{ SQL }</pre></details>
        </section>
    }
}
