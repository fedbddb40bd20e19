//! The games as a list, under their dates, with a filter.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::js_sys::JsString;
use yew::prelude::*;

use super::stored::{Key, SavedGame};
use super::summary::{opponent, rematch, result};
use super::{Action, OWN_GAME};
use crate::board::thumbnail;
use crate::browser::{catalogue, focus, history};
use crate::controls::{Icon, aside, icon_button, ignoring_double_click, typed};
use crate::words;

/// The list starts with so many games, and grows by a part of its length at a time, so that a long
/// one never holds up the page.
const FIRST_LISTED: usize = 40;
const GROWTH: usize = 8;

#[derive(PartialEq, Properties)]
pub(super) struct ListProps {
    /// Newest first.
    pub games: Vec<Rc<SavedGame>>,
    pub on: Callback<Action>,
}

/// Back finds the list as it was left: with its filter, and at the game that was opened.
#[component]
pub(super) fn List(ListProps { games, on }: &ListProps) -> Html {
    let (filter, opened) = (use_state(|| history::memo().filter), history::memo().opened);
    let found = use_memo((games.clone(), lower_case(&filter)), |(games, wanted)| {
        let found = games.iter().filter(|game| matches(game, wanted));
        found.cloned().collect::<Vec<_>>()
    });
    let listed = use_state(|| {
        let place = found
            .iter()
            .position(|game| Some(&game.id) == opened.as_ref());
        FIRST_LISTED + place.unwrap_or(0)
    });
    use_effect_with((), move |()| {
        opened.inspect(|id| focus::on(&format!(".games a[href='{OWN_GAME}{id}']")));
    });
    let more = (*listed < found.len()).then(|| (listed.setter(), *listed + *listed / GROWTH));
    use_effect(move || {
        let timer = more.map(|(listed, more)| Timeout::new(0, move || listed.set(more)));
        move || drop(timer)
    });
    let set_filter = filter.setter().to_callback().reform(|text: String| {
        history::change_memo(|memo| memo.filter.clone_from(&text));
        text
    });
    let mut last_day = String::new();
    let items = found.iter().take(*listed).map(|game| {
        let day = catalogue::day(moment(game));
        let heading = (std::mem::replace(&mut last_day, day.clone()) != day).then_some(day);
        html! { <Item key={game.id.as_str()} {game} {heading} {on} /> }
    });
    html! {
        <>
            if !games.is_empty() {
                <input type="search" aria-label={t!("games.filter")} placeholder={t!("games.filterAbout")}
                    value={(*filter).clone()} oninput={typed(set_filter)} />
            }
            <ul class="games" aria-label={t!("page.games")}>{ for items }</ul>
            <div aria-live="polite">{ (found.is_empty() && !games.is_empty()).then(|| aside(t!("games.noMatch"))) }</div>
        </>
    }
}

/// Whether each word of the filter, which is in lower case, is in what the list says of a game.
fn matches(game: &SavedGame, filter: &str) -> bool {
    filter.is_empty() || {
        let (name, day) = (words::game(game.tree.rules()), catalogue::day(moment(game)));
        let said = lower_case(&[name, result(game).1, opponent(game), day].join(" "));
        // A number is a word of its own, so that "level 1" does not find level 10 or the 21st.
        filter
            .split_whitespace()
            .all(|word| match word.parse::<u32>() {
                Ok(_) => said
                    .split(|c: char| !c.is_ascii_digit())
                    .any(|it| it == word),
                Err(_) => said.contains(word),
            })
    }
}

/// The browser has Unicode's tables, so the page need not download its own.
fn lower_case(text: &str) -> String {
    JsString::from(text).to_lower_case().into()
}

#[expect(clippy::cast_precision_loss, reason = "a date has fewer than 53 bits")]
fn moment(game: &SavedGame) -> f64 {
    game.updated as f64
}

#[derive(PartialEq, Properties)]
struct ItemProps {
    game: Rc<SavedGame>,
    /// Its day, if it is the first game listed of that day.
    heading: Option<String>,
    on: Callback<Action>,
}

#[component]
fn Item(ItemProps { game, heading, on }: &ItemProps) -> Html {
    let rules = game.tree.rules();
    let played = game.tree.to_tree().map(|tree| tree.main_line());
    let moves = played.as_ref().map_or(0, |game| game.history().len());
    let (address, id) = (format!("{OWN_GAME}{}", game.id), game.id.clone());
    let (class, result) = match played {
        Some(_) => result(game),
        None => ("loss", t!("games.damaged")),
    };
    let onclick = Callback::from(move |_| history::change_memo(|it| it.opened = Some(id.clone())));
    html! {
        <li>
            { heading.as_ref().map(|day| html! { <h3>{ day }</h3> }).unwrap_or_default() }
            <a href={address.clone()} onclick={&onclick}>
                { played.as_ref().map(thumbnail) }
                <span class="caption">
                    <b>{ words::game(rules) }{ " " }<span class={classes!("value", class)}>{ result }</span></b>
                    <span>{ opponent(game) }{ rematch(game).map(|key| format!(" · {}", t!(key))) }</span>
                    <small>{ t!("games.moves", count = moves) }{ " · " }{ catalogue::date(moment(game)) }</small>
                </span>
            </a>
            if rules.players() == 2 && moves > 0 && (game.friend.is_none() || game.tree.result().is_some()) {
                <a class="button small quiet" href={format!("{address}&show=review")} {onclick}>{ t!("tool.review") }</a>
            }
            { delete_button(on, Key::Game(game.id.clone())) }
        </li>
    }
}

pub(super) fn delete_button(on: &Callback<Action>, key: Key) -> Html {
    let onclick = ignoring_double_click(on.reform(move |()| {
        focus::on(".news button");
        Action::Delete(key.clone())
    }));
    icon_button(
        "quiet small",
        t!("games.delete"),
        Icon::Delete,
        true,
        onclick,
    )
}
