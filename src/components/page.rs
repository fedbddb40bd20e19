//! The masthead, and the view beneath it.

use yew::prelude::*;

use super::WithStore;
use super::alerts::Alerts;
use super::controls::icon_button;
use super::drawings::Icon;
use super::games::GamesView;
use super::play::PlayView;
use super::solve::SolveView;
use super::tiles::TilesView;
use crate::browser::theme;
use crate::state::{Action, View};

#[component]
pub fn Page(WithStore { store }: &WithStore) -> Html {
    let tab = |view: View, name: &'static str| {
        let current = (store.view == view).then_some("page");
        html! { <a href={view.fragment()} aria-current={current}>{ name }</a> }
    };
    let chosen = store.settings.theme;
    let switch_theme = store.on(move |_| Action::SetTheme(theme::other_than(chosen)));
    html! {
        <>
            <header class="masthead">
                <h1><img src="icon.svg" alt="" width="26" height="26" />{ "inarow" }</h1>
                <nav aria-label="Pages">
                    { tab(View::Play, "Play") }
                    { tab(View::Games, "My games") }
                    { tab(View::Solve, "Solve") }
                    { tab(View::Tiles, "Tiles") }
                </nav>
                { icon_button("quiet", "Switch between light and dark", Icon::Theme, true, switch_theme) }
            </header>
            <main>
                <Alerts {store} />
                { match store.view {
                    View::Play => html! { <PlayView {store} /> },
                    View::Games => html! { <GamesView {store} /> },
                    View::Solve => html! { <SolveView {store} /> },
                    View::Tiles => html! { <TilesView {store} /> },
                } }
            </main>
        </>
    }
}
