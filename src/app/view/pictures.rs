//! The position for other places: as a picture, as emoji, and as a board in someone's own page.

use inarow::diagram::{self, Svg, Theme};
use inarow::{Link, Seat};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::app::{Action, State, theme};
use crate::browser::{files, history};
use crate::controls::{button, copy_text};
use crate::table::Table;
use crate::words::{self, Problem};

/// Where the manual says how to use the element.
const EMBEDDING: &str = "manual/element.html";

pub fn pictures(state: &State, on: &Callback<Action>) -> Html {
    let (table, game) = (&state.table, state.table.game().clone());
    let link = Link::new(game.clone(), &[]).to_string();
    let emoji = diagram::emoji(&game) + &history::with_fragment(&link);
    let (settings, mut options) = (state.library.settings(), Svg::default());
    let status = words::status(&game, table.stated_result(), &|it| {
        words::seat(table.played(), it)
    });
    options.title = Some(format!("{}. {status}", words::game(game.rules())));
    options.numbers = settings.numbers && diagram::Look::of(game.rules()) == diagram::Look::Stones;
    options.coordinates = true;
    options.theme = if theme::is_dark(settings.theme) {
        Theme::Dark
    } else {
        Theme::Light
    };
    let draw = Callback::from(move |()| game.to_svg(&options));
    let save_svg = draw.clone();
    let save_svg = Callback::from(move |_| files::save("position.svg", &save_svg.emit(())));
    let on = on.clone();
    let save_png = Callback::from(move |_| {
        let (svg, on) = (draw.emit(()), on.clone());
        spawn_local(async move {
            if files::save_as_png("position.png", &svg).await.is_none() {
                on.emit(Action::Fail(Problem::NotDrawn));
            }
        });
    });
    html! {
        <>
            <div class="stack part">
                <h2>{ t!("share.picture") }</h2>
                <div class="actions">
                    { button("small", t!("share.saveAs", format = ".png"), save_png) }
                    { button("small", t!("share.saveAs", format = ".svg"), save_svg) }
                </div>
            </div>
            <div class="stack part">{ copy_text(t!("share.emoji"), t!("share.copyEmoji"), emoji) }</div>
            <div class="stack part">
                { copy_text(t!("share.embed"), t!("share.copyLines"), embedding(table, &link)) }
                <a class="aside" href={EMBEDDING}>{ t!("share.embedAbout") }</a>
            </div>
        </>
    }
}

/// A finished game is there to be stepped through. The element's computer takes every seat but the
/// mover's, so a game has it only where that is so.
fn embedding(table: &Table, link: &str) -> String {
    let mover = table.timeline().to_move();
    let level = |seat: &Seat| match seat {
        Seat::Computer(level) => Some(level.number()),
        Seat::Person => None,
    };
    let mut seats = table.rules().each_player().zip(table.seats());
    let is_alone = seats.all(|(player, seat)| level(seat).is_none() == (Some(player) == mover));
    let level = table.seats().iter().find_map(level).filter(|_| is_alone);
    let mode = match level {
        _ if mover.is_none() || table.stated_result().is_some() => " readonly".to_owned(),
        Some(level) => format!(r#" computer="{level}""#),
        None => String::new(),
    };
    format!(
        "<script type=\"module\">import \"inarow/element\";</script>\n<inarow-board game=\"{link}\"{mode}></inarow-board>"
    )
}
