//! A button that opens a dialog, in which looking around changes nothing.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Icon, icon_button, is_first_click};
use crate::browser::history;

#[derive(PartialEq, Properties)]
pub struct ChooserProps {
    pub id: &'static str,
    pub class: &'static str,
    /// The button's name, which must hold any words that are drawn on it.
    pub name: String,
    pub children: Html,
    pub title: String,
    /// Draws the dialog's contents, given the way to close it once something is chosen.
    pub contents: Callback<Callback<()>, Html>,
}

/// The browser moves the focus into a modal dialog and back, and closes it on Escape.
#[component]
pub fn Chooser(props: &ChooserProps) -> Html {
    let (node, is_open) = (use_node_ref(), use_state_eq(|| false));
    let (has_chosen, is_backdrop_pressed) = (use_mut_ref(|| false), use_mut_ref(|| false));
    let dialog = move |node: &NodeRef| node.cast::<HtmlDialogElement>();
    use_effect_with((node.clone(), *is_open), move |(node, _)| {
        let on_back = dialog(node).map(|dialog| {
            history::enter_dialog();
            _ = dialog.show_modal();
            EventListener::new(&window(), "popstate", move |_| dialog.close())
        });
        let guard = stop_second_click();
        move || drop((on_back, guard))
    });
    let close = Callback::from({
        let (node, has_chosen) = (node.clone(), has_chosen.clone());
        move |is_choice| {
            has_chosen.replace(is_choice);
            dialog(&node).inspect(HtmlDialogElement::close);
        }
    });
    let set_open = is_open.setter().to_callback();
    let onclose = set_open.reform(move |_| {
        if !has_chosen.take() {
            history::leave_dialog();
        }
        false
    });
    // The contents fill the dialog, so a press on the dialog itself is on its backdrop. A drag that
    // only ends there is a click on it too.
    let onpointerdown = {
        let is_pressed = is_backdrop_pressed.clone();
        move |event: PointerEvent| {
            is_pressed.replace(event.target_dyn_into::<HtmlDialogElement>().is_some());
        }
    };
    let onclick = move |event: MouseEvent| {
        let backdrop = event
            .target_dyn_into()
            .filter(|_| is_backdrop_pressed.take());
        backdrop.inspect(HtmlDialogElement::close);
    };
    html! {
        <>
            <button type="button" id={props.id} class={props.class} aria-label={props.name.clone()} title={props.title.clone()}
                aria-haspopup="dialog" onclick={set_open.reform(|_| true)}>
                { props.children.clone() }
            </button>
            if *is_open {
                <dialog ref={node} aria-label={props.title.clone()} {onclose} {onpointerdown} {onclick}>
                    <div class="stack">
                        <div class="title">
                            <h2>{ &props.title }</h2>
                            { icon_button("quiet", t!("page.close"), Icon::Close, true, close.reform(|_| false)) }
                        </div>
                        { props.contents.emit(close.reform(|()| true)) }
                    </div>
                </dialog>
            }
        </>
    }
}

/// The second click of a double click must not land on what the first has covered or uncovered.
fn stop_second_click() -> EventListener {
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    EventListener::once_with_options(&window(), "click", options, |event| {
        if !is_first_click(event.unchecked_ref()) {
            event.stop_propagation();
            event.prevent_default();
        }
    })
}

/// A name over a line about it.
pub fn caption(name: String, about: String) -> Html {
    html! { <span class="caption"><b>{ name }</b>{ " " }<small>{ about }</small></span> }
}
