//! Choosing the game, the opponent and the language. Each is a button that opens a dialog, in which
//! looking around changes nothing.

mod game;
mod opponent;
pub mod rules;

use web_sys::HtmlDialogElement;
use yew::prelude::*;

pub use game::game;
pub use opponent::opponent;

use super::Store;
use super::controls::{aside, icon_button};
use super::drawings::{Icon, icon};
use crate::browser::catalogue;
use crate::state::Action;

/// Where the manual says how to correct a translation.
const TRANSLATING: &str = "manual/page.html#languages";

#[derive(PartialEq, Properties)]
struct ChooserProps {
    id: &'static str,
    class: &'static str,
    /// The button's name and what is drawn on it.
    name: String,
    children: Html,
    title: String,
    /// Draws the dialog's contents, given the way to close it.
    contents: Callback<Callback<()>, Html>,
}

/// The browser moves the focus into a modal dialog and back, and closes it on Escape.
#[component]
fn Chooser(props: &ChooserProps) -> Html {
    let (node, is_open) = (use_node_ref(), use_state_eq(|| false));
    let dialog = move |node: &NodeRef| node.cast::<HtmlDialogElement>();
    use_effect_with((node.clone(), *is_open), move |(node, _)| {
        _ = dialog(node).map(|dialog| dialog.show_modal());
    });
    let close = Callback::from({
        let node = node.clone();
        move |()| _ = dialog(&node).inspect(HtmlDialogElement::close)
    });
    let set_open = is_open.setter().to_callback();
    // The contents fill the dialog, so a click on the dialog itself is on its backdrop.
    let on_backdrop =
        |event: MouseEvent| _ = event.target_dyn_into().inspect(HtmlDialogElement::close);
    html! {
        <>
            <button type="button" id={props.id} class={props.class} aria-label={props.name.clone()} title={props.title.clone()}
                aria-haspopup="dialog" onclick={set_open.reform(|_| true)}>
                { props.children.clone() }
            </button>
            if *is_open {
                <dialog ref={node} aria-label={props.title.clone()} onclose={set_open.reform(|_| false)} onclick={on_backdrop}>
                    <div class="stack">
                        <div class="title">
                            <h2>{ &props.title }</h2>
                            { icon_button("quiet", t!("page.close"), Icon::Close, true, close.reform(|_| ())) }
                        </div>
                        { props.contents.emit(close) }
                    </div>
                </dialog>
            }
        </>
    }
}

/// A name over a line about it.
fn caption(name: String, about: String) -> Html {
    html! { <span class="caption"><b>{ name }</b><small>{ about }</small></span> }
}

pub fn language(store: &Store) -> Html {
    let store = store.clone();
    let contents = move |close: Callback<()>| {
        let choice = |tag: Option<String>, name: String| {
            let (is_chosen, close, lang) =
                (store.settings.language == tag, close.clone(), tag.clone());
            let onclick = store.on(move |_| {
                close.emit(());
                Action::SetLanguage(tag.clone())
            });
            html! { <button type="button" {lang} aria-pressed={is_chosen.to_string()} autofocus={is_chosen} {onclick}>{ name }</button> }
        };
        let languages = catalogue::languages();
        html! {
            <>
                <div class="languages">
                    { choice(None, t!("language.browser")) }
                    { for languages.chunks_exact(2).map(|it| choice(Some(it[0].clone()), it[1].clone())) }
                </div>
                { aside(t!("language.note")) }
                <a href={TRANSLATING}>{ t!("language.how") }</a>
            </>
        }
    };
    html! {
        <Chooser id="language" class="icon-only quiet" name={t!("page.language")} title={t!("page.language")} {contents}>
            { icon(Icon::Language) }
        </Chooser>
    }
}
