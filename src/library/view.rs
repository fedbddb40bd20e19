//! My games: the list, with what has just become of it.

use yew::prelude::*;

use super::list::{List, delete_button};
use super::{Action, Item, Library};
use crate::browser::files::File;
use crate::browser::focus;
use crate::controls::{button, file_button};
use crate::words;

pub fn view(
    library: &Library,
    on: &Callback<Action>,
    on_open: Callback<Vec<File>>,
    on_export: Callback<MouseEvent>,
) -> Html {
    let games: Vec<_> = library.newest_first().into_iter().cloned().collect();
    let undo = on.reform(|_| {
        focus::on(".news button, .games a");
        Action::UndoDelete
    });
    let damaged = library.damaged().into_iter().map(|(key, _)| html! {
        <li>
            <p class="caption"><b>{ t!("games.damaged") }</b><small>{ key.to_string() }</small></p>
            { delete_button(on, key.clone()) }
        </li>
    });
    html! {
        <main class="article library">
            <header>
                <h2>{ t!("page.games") }</h2>
                <div class="actions">
                    { button("small", t!("games.export"), on_export) }
                    { file_button(t!("games.import"), on_open) }
                </div>
            </header>
            <div class="news">
                <p role="status">{ news(library, games.len()) }</p>
                if !library.deleted.is_empty() { { button("small", t!("control.undo"), undo) } }
            </div>
            <List {games} {on} />
            if damaged.len() > 0 {
                <ul class="games" aria-label={t!("games.damagedList")}>{ for damaged }</ul>
            }
        </main>
    }
}

fn news(library: &Library, games: usize) -> String {
    match (library.imported, library.deleted.last()) {
        (Some(it), _) => {
            let others = [
                ("games.refused", it.refused),
                ("games.known", it.known),
                ("games.importedDamaged", it.damaged),
            ];
            let mut news = match it.stored {
                0 => t!("games.importedNone"),
                count => t!("games.imported", count = count),
            };
            for (key, count) in others.into_iter().filter(|&(_, count)| count > 0) {
                news = format!("{news} {}", t!(key, count = count));
            }
            news
        }
        (_, Some((_, Item::Game(game)))) => {
            t!("games.deleted", game = words::game(game.tree.rules()))
        }
        (_, Some(_)) => t!("games.deleted", game = t!("games.damaged")),
        _ if library.refusal.is_some() => String::new(),
        _ if games == 0 => t!("games.empty"),
        _ => t!("games.count", count = games),
    }
}
