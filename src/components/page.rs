//! The masthead, and the view beneath it.

use yew::prelude::*;

use super::controls::icon_button;
use super::drawings::{Icon, icon};
use super::games::Games;
use super::{Store, about, alerts, board, choosers, friend, play, puzzles, solve, tiles};
use crate::HAS_TOOLS;
use crate::browser::theme;
use crate::state::{Action, View};

const PAGES: [(View, &str, Icon); 5] = [
    (View::Play, "page.play", Icon::Play),
    (View::Puzzles, "page.puzzles", Icon::Puzzles),
    (View::Solve, "page.solve", Icon::Solve),
    (View::Games, "page.games", Icon::Games),
    (View::About, "page.about", Icon::About),
];

/// The whole page. While it `is_arriving` at one of the tools, it has only an empty board.
pub fn page(store: &Store, is_arriving: bool) -> Html {
    let view = match store.view {
        View::Play if HAS_TOOLS && store.pending.is_some() => friend::pending(store),
        View::Play if HAS_TOOLS || !is_arriving && !store.has_friend() => play::view(store),
        _ if !HAS_TOOLS => html! { <main class="view">{ board::placeholder() }</main> },
        View::Play | View::Solve => solve::view(store),
        View::Puzzles => puzzles::view(store),
        View::Games => html! { <Games {store} /> },
        View::About => about::view(store),
        View::Tiles => html! { <main class="article">{ tiles::section(store, true) }</main> },
    };
    html! { <>{ masthead(store) }{ view }{ alerts::alerts(store) }</> }
}

fn masthead(store: &Store) -> Html {
    let link = |(view, key, picture): (View, &'static str, Icon)| {
        html! {
            <a id={key.replace('.', "-")} href={view.fragment()} title={t!(key)} aria-current={(store.view == view).then_some("page")}>
                { icon(picture) }<span>{ t!(key) }</span>
            </a>
        }
    };
    let (chosen, muted) = (store.settings.theme, store.settings.muted);
    let switch_theme = store.on(move |_| Action::SetTheme(theme::other_than(chosen)));
    html! {
        <header class="masthead">
            <h1><img src="icon.svg" alt="" width="26" height="26" /><span>{ "inarow" }</span></h1>
            <nav aria-label={t!("page.pages")}>{ for PAGES.map(link) }</nav>
            <button type="button" class="icon-only quiet" aria-label={t!("page.mute")} title={t!("page.mute")}
                aria-pressed={muted.to_string()} onclick={store.on(move |_| Action::SetMuted(!muted))}>
                { icon(if muted { Icon::Muted } else { Icon::Sound }) }
            </button>
            { icon_button("quiet", t!("page.theme"), Icon::Theme, true, switch_theme) }
            { choosers::language(store) }
        </header>
    }
}
