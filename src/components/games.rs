//! My games: the library as a list.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use inarow::{Player, Seat};
use yew::prelude::*;

use super::board::thumbnail;
use super::controls::{button, file_button, icon_button};
use super::drawings::Icon;
use super::{Store, WithStore};
use crate::browser::{dates, files};
use crate::state::{Action, Deleted, OWN_GAME};
use crate::stored::{Key, SavedGame};
use crate::words;

/// So many games are added to the list at a time, so that a long one never holds up the page.
const BATCH: usize = 40;

#[component]
pub fn GamesView(WithStore { store }: &WithStore) -> Html {
    let (games, listed) = (store.library.games(), use_state(|| BATCH));
    let more = (*listed < games.len()).then(|| (listed.setter(), *listed + BATCH));
    use_effect(move || {
        let timer = more.map(|(listed, more)| Timeout::new(0, move || listed.set(more)));
        move || drop(timer)
    });
    let library = store.library.clone();
    let export = Callback::from(move |_| files::save("inarow-games.json", &library.export()));
    let item = |game: &Rc<SavedGame>| {
        html! { <Item key={game.id.as_str()} game={Shared(game.clone())} dispatch={&store.dispatch} /> }
    };
    html! {
        <div class="library">
            <header>
                <h2 tabindex="-1">{ "My games" }</h2>
                <div class="actions">
                    { button("small", "Export all", export) }
                    { file_button("small", "Import", &store.dispatch) }
                </div>
            </header>
            { news(store) }
            <ul class="games" aria-label="My games">{ for games.iter().take(*listed).map(item) }</ul>
            if !store.library.damaged().is_empty() {
                <ul class="games" aria-label="Damaged entries">
                    { for store.library.damaged().iter().map(|(key, _)| damaged(store, key)) }
                </ul>
            }
        </div>
    }
}

fn news(store: &Store) -> Html {
    let text = match (
        store.imported,
        store.deleted.last(),
        store.library.games().len(),
    ) {
        (Some(games), ..) => format!("Imported {}.", words::count(games, "game")),
        (_, Some(Deleted::Game(game)), _) => {
            format!("Deleted: {}.", words::game(game.tree.rules()))
        }
        (_, Some(Deleted::Damaged(..)), _) => "Deleted the damaged entry.".to_owned(),
        (.., 0) => "Every game that has a move will be kept here.".to_owned(),
        (.., games) => format!("{}, kept in this browser.", words::count(games, "game")),
    };
    html! {
        <div class="news">
            <p role="status">{ text }</p>
            if !store.deleted.is_empty() {
                { button("small", "Undo", store.on(|_| Action::UndoDelete)) }
            }
        </div>
    }
}

/// A game that is equal only to itself, which is quick to tell.
struct Shared(Rc<SavedGame>);

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
struct ItemProps {
    game: Shared,
    dispatch: Callback<Action>,
}

#[component]
fn Item(
    ItemProps {
        game: Shared(game),
        dispatch,
    }: &ItemProps,
) -> Html {
    let (tree, rules) = (game.tree.to_tree(), game.tree.rules());
    let played = tree.as_ref().map(inarow::GameTree::main_line);
    let moves = played.as_ref().map_or(0, |game| game.history().len());
    let address = format!("{OWN_GAME}{}", game.id);
    let key = Key::Game(game.id.clone());
    html! {
        <li>
            <a href={address.clone()}>
                { played.as_ref().map(thumbnail) }
                <span>
                    <b>{ words::game(rules) }</b>
                    <span>{ opponent(game) }</span>
                    <small>
                        { tree.map_or("Damaged".to_owned(), |_| result(game)) }{ " · " }
                        { words::count(moves, "move") }{ " · " }{ dates::short(game.updated) }
                    </small>
                </span>
            </a>
            if rules.players() == 2 && moves > 0 {
                <a class="button small quiet" href={format!("{address}&show=review")}>{ "Review" }</a>
            }
            { icon_button("quiet small", "Delete", Icon::Delete, true, dispatch.reform(move |_| Action::Delete(key.clone()))) }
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
    let computers = game
        .played_by()
        .iter()
        .filter(|&&seat| seat != Seat::Person);
    let computers: Vec<_> = computers.map(ToString::to_string).collect();
    match (&names[..], &computers[..]) {
        ([], []) => "Between people".to_owned(),
        ([], levels) => format!("Computer: {}", levels.join(", ")),
        (names, _) => names.join(" – "),
    }
}

fn result(game: &SavedGame) -> String {
    let winner = |player: Player| format!("{player} won");
    game.tree
        .result()
        .map_or("Unfinished".to_owned(), |result| {
            result.winner().map_or("Draw".to_owned(), winner)
        })
}

fn damaged(store: &Store, key: &Key) -> Html {
    let (name, key) = (key.to_string(), key.clone());
    html! {
        <li>
            <p><b>{ "Damaged" }</b><small>{ name }</small></p>
            { icon_button("quiet small", "Delete", Icon::Delete, true, store.on(move |_| Action::Delete(key.clone()))) }
        </li>
    }
}
