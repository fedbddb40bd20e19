//! The links to the views, and the menu with the settings.

use yew::prelude::*;

use crate::app::{Action, Setting, State, View, theme};
use crate::browser::catalogue;
use crate::controls::{Chooser, Icon, aside, icon, switch};
use crate::library::Settings;

/// A narrow screen has room for the first two, and finds the others in the menu.
const PAGES: [(View, &str); 6] = [
    (View::Play, "page.play"),
    (View::Learn, "page.learn"),
    (View::Puzzles, "page.puzzles"),
    (View::Solve, "page.solve"),
    (View::Games, "page.games"),
    (View::About, "page.about"),
];

/// Where the manual says how to correct a translation.
const TRANSLATING: &str = "manual/page.html#languages";

pub fn masthead(state: &State, on: &Callback<Action>) -> Html {
    let shown = match state.view {
        View::Puzzles if state.learn.is_in_lesson() => View::Learn,
        view => view,
    };
    let link = |(view, key): (View, &'static str)| {
        html! {
            <a id={key.replace('.', "-")} href={view.fragment()} aria-current={(shown == view).then_some("page")}>{ t!(key) }</a>
        }
    };
    let (settings, on) = (state.library.settings(), on.clone());
    html! {
        <header class="masthead">
            <h1><img src="icon.svg" alt="" width="26" height="26" /><span>{ "inarow" }</span></h1>
            <nav aria-label={t!("page.pages")}>{ for PAGES.map(link) }</nav>
            <Chooser id="menu" class="quiet" name={t!("page.menu")} title={t!("page.menu")} contents={move |close| menu(&settings, &on, &close)}>
                { icon(Icon::Menu) }{ t!("page.menu") }
            </Chooser>
        </header>
    }
}

fn menu(settings: &Settings, on: &Callback<Action>, close: &Callback<()>) -> Html {
    let and_close = {
        let close = close.clone();
        on.reform(move |action| {
            close.emit(());
            action
        })
    };
    // The view takes over the dialog's entry in the history, which a plain link would not.
    let link = |&(view, key): &(View, &str)| {
        let onclick = and_close.reform(move |event: MouseEvent| {
            event.prevent_default();
            Action::Visit(view.fragment().to_owned(), None)
        });
        html! { <a class="button" href={view.fragment()} {onclick}>{ t!(key) }</a> }
    };
    let language = |tag: Option<String>, name: String| {
        let (is_chosen, lang) = (settings.language == tag, tag.clone());
        let onclick = and_close.reform(move |_| Action::Set(Setting::Language(tag.clone())));
        html! { <button type="button" {lang} aria-pressed={is_chosen.to_string()} {onclick}>{ name }</button> }
    };
    let set_sound = on.reform(|on: bool| Action::Set(Setting::Muted(!on)));
    let set_dark = on.reform(|on| Action::Set(Setting::Theme(theme::choice(on))));
    html! {
        <>
            <div class="pages">{ for PAGES[2..].iter().map(link) }</div>
            { switch(t!("page.sound"), None, !settings.muted, false, set_sound) }
            { switch(t!("page.dark"), None, theme::is_dark(settings.theme), false, set_dark) }
            <h3>{ t!("page.language") }</h3>
            <div class="languages">
                { language(None, t!("language.browser")) }
                { for catalogue::languages().chunks_exact(2).map(|it| language(Some(it[0].clone()), it[1].clone())) }
            </div>
            { aside(t!("language.note")) }
            <a href={TRANSLATING}>{ t!("language.how") }</a>
        </>
    }
}
