//! My games: the library as a list.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use inarow::Player;
use yew::prelude::*;

use super::alerts::export;
use super::board::thumbnail;
use super::controls::{button, file_button, icon_button};
use super::drawings::Icon;
use super::{Shared, Store, WithStore};
use crate::browser::{catalogue, focus};
use crate::state::{Action, Deleted, OWN_GAME, Tool, only_person};
use crate::stored::{Friend, Key, SavedGame};
use crate::words;

/// So many games are added to the list at a time, so that a long one never holds up the page.
const BATCH: usize = 40;

#[component]
pub fn Games(WithStore { store }: &WithStore) -> Html {
    let (games, listed) = (store.library.games(), use_state(|| BATCH));
    let more = (*listed < games.len()).then(|| (listed.setter(), *listed + BATCH));
    use_effect(move || {
        let timer = more.map(|(listed, more)| Timeout::new(0, move || listed.set(more)));
        move || drop(timer)
    });
    let item = |game: &Rc<SavedGame>| {
        html! { <Item key={game.id.as_str()} game={Shared(game.clone())} dispatch={&store.dispatch} /> }
    };
    html! {
        <main class="article library">
            <header>
                <h2>{ t!("page.games") }</h2>
                <div class="actions">
                    { button("small", t!("games.export"), export(store)) }
                    { file_button("small", t!("games.import"), &store.dispatch) }
                </div>
            </header>
            { news(store) }
            <ul class="games" aria-label={t!("page.games")}>{ for games.iter().take(*listed).map(item) }</ul>
            if !store.library.damaged().is_empty() {
                <ul class="games" aria-label={t!("games.damagedList")}>
                    { for store.library.damaged().iter().map(|(key, _)| damaged(store, key)) }
                </ul>
            }
        </main>
    }
}

fn news(store: &Store) -> Html {
    let text = match (
        store.imported,
        store.deleted.last(),
        store.library.games().len(),
    ) {
        (Some(games), ..) => t!("games.imported", count = games),
        (_, Some(Deleted::Game(game)), _) => {
            t!("games.deleted", game = words::game(game.tree.rules()))
        }
        (_, Some(Deleted::Damaged(..)), _) => t!("games.deleted", game = t!("games.damaged")),
        _ if store.refusal.is_some() || !store.is_loaded() => String::new(),
        (.., 0) => t!("games.empty"),
        (.., games) => t!("games.count", count = games),
    };
    let undo = store.on(|_| {
        focus::on(".news button, .games a");
        Action::UndoDelete
    });
    html! {
        <div class="news">
            <p role="status">{ text }</p>
            if !store.deleted.is_empty() { { button("small", t!("control.undo"), undo) } }
        </div>
    }
}

fn delete_button(dispatch: &Callback<Action>, key: Key) -> Html {
    let onclick = dispatch.reform(move |_| {
        focus::on(".news button");
        Action::Delete(key.clone())
    });
    icon_button(
        "quiet small",
        t!("games.delete"),
        Icon::Delete,
        true,
        onclick,
    )
}

#[derive(PartialEq, Properties)]
struct ItemProps {
    game: Shared<SavedGame>,
    dispatch: Callback<Action>,
}

#[component]
fn Item(
    ItemProps {
        game: Shared(game),
        dispatch,
    }: &ItemProps,
) -> Html {
    let (played, rules) = (
        game.tree.to_tree().map(|tree| tree.main_line()),
        game.tree.rules(),
    );
    let moves = played.as_ref().map_or(0, |game| game.history().len());
    let address = format!("{OWN_GAME}{}", game.id);
    let (class, result) = played
        .as_ref()
        .map_or_else(|| ("loss", t!("games.damaged")), |_| result(game));
    #[expect(clippy::cast_precision_loss, reason = "a date has fewer than 53 bits")]
    let date = catalogue::date(game.updated as f64);
    html! {
        <li>
            <a href={address.clone()}>
                { played.as_ref().map(thumbnail) }
                <span class="caption">
                    <b>{ words::game(rules) }{ " " }<span class={classes!("value", class)}>{ result }</span></b>
                    <span>{ opponent(game) }</span>
                    <small>{ t!("games.moves", count = moves) }{ " · " }{ date }</small>
                </span>
            </a>
            if rules.players() == 2 && moves > 0 && (game.friend.is_none() || game.tree.result().is_some()) {
                <a class="button small quiet" href={format!("{address}&show={}", Tool::Review.name())}>{ t!("tool.review") }</a>
            }
            { delete_button(dispatch, Key::Game(game.id.clone())) }
        </li>
    }
}

fn opponent(game: &SavedGame) -> String {
    let names: Vec<_> = game
        .tree
        .names()
        .iter()
        .flatten()
        .map(String::as_str)
        .collect();
    match words::levels(game.played_by()) {
        _ if !names.is_empty() => names.join(" – "),
        Some(levels) => format!("{} · {levels}", t!("opponent.computer")),
        None => t!(match game.friend.map(Friend::you) {
            Some(Some(_)) => "opponent.friend",
            Some(None) => "games.watched",
            None => "games.people",
        }),
    }
}

/// The class and the words of how a game ended.
fn result(game: &SavedGame) -> (&'static str, String) {
    let rules = game.tree.rules();
    match (
        game.tree.result().map(inarow::GameResult::winner),
        only_person(rules, game.played_by()).or_else(|| Player::new(game.friend?.you()?)),
    ) {
        (None, _) => ("open", t!("games.unfinished")),
        (Some(None), _) => ("draw", t!("status.draw")),
        (Some(Some(winner)), Some(you)) if winner == you => ("win", t!("games.youWon")),
        (Some(Some(_)), Some(_)) => ("loss", t!("games.youLost")),
        (Some(Some(winner)), None) => (
            "draw",
            t!("games.won", player = words::player(rules, winner)),
        ),
    }
}

fn damaged(store: &Store, key: &Key) -> Html {
    html! {
        <li>
            <p class="caption"><b>{ t!("games.damaged") }</b><small>{ key.to_string() }</small></p>
            { delete_button(&store.dispatch, key.clone()) }
        </li>
    }
}
