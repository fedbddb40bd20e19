//! Buttons, fields and the frame of a panel.

use wasm_bindgen::JsCast;
use web_sys::{
    Element, HtmlElement, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};
use yew::prelude::*;

use super::drawings::{Icon, icon};
use crate::browser::files;
use crate::state::Action;
use crate::words;

/// `aria-disabled`, which unlike `disabled` lets a button keep the focus.
pub fn unless(enabled: bool) -> Option<&'static str> {
    (!enabled).then_some("true")
}

pub fn button(class: &'static str, text: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ text }</button> }
}

pub fn icon_button(
    class: &'static str,
    name: &'static str,
    picture: Icon,
    enabled: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" class={classes!("icon-only", class)} aria-label={name} title={name}
            aria-disabled={unless(enabled)} onclick={enabled.then_some(onclick)}>
            { icon(picture) }
        </button>
    }
}

/// A button that opens a file.
pub fn file_button(class: &'static str, text: &'static str, dispatch: &Callback<Action>) -> Html {
    let dispatch = dispatch.clone();
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            files::open(file, dispatch.clone());
        }
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    };
    html! {
        <label class={classes!("button", "picker", class)}>{ text }<input class="unseen" type="file" {onchange} /></label>
    }
}

pub fn switch(name: &'static str, about: &'static str, on: bool, set: Callback<bool>) -> Html {
    let onchange = move |_| set.emit(!on);
    html! {
        <label class="switch">
            <span>{ name }<small>{ about }</small></span>
            <input type="checkbox" checked={on} {onchange} />
        </label>
    }
}

pub fn number_field(
    name: &'static str,
    placeholder: &'static str,
    value: &str,
    set: Callback<String>,
) -> Html {
    let oninput = move |event: InputEvent| {
        set.emit(event.target_unchecked_into::<HtmlInputElement>().value());
    };
    html! {
        <label class="field">
            <span>{ name }</span>
            <input type="number" inputmode="numeric" min="1" {placeholder} value={value.to_owned()} {oninput} />
        </label>
    }
}

/// A field for one of a few values.
pub fn menu<T: Copy + PartialEq + ToString + 'static>(
    name: &'static str,
    choices: &[T],
    value: T,
    set: &Callback<T>,
) -> Html {
    let chosen = choices
        .iter()
        .position(|&choice| choice == value)
        .unwrap_or(0);
    let options = choices
        .iter()
        .map(|choice| html! { <option>{ words::capitalised(choice.to_string()) }</option> });
    let on_choose = set.reform({
        let choices = choices.to_vec();
        move |index| choices[index]
    });
    html! {
        <label class="field">
            <span>{ name }</span>
            <Select {name} {chosen} {on_choose}>{ for options }</Select>
        </label>
    }
}

pub fn text_area(
    name: &'static str,
    placeholder: &'static str,
    value: &str,
    set: Callback<String>,
) -> Html {
    let oninput = move |event: InputEvent| {
        set.emit(event.target_unchecked_into::<HtmlTextAreaElement>().value());
    };
    html! {
        <label class="field">
            <span>{ name }</span>
            <textarea rows="3" spellcheck="false" autocapitalize="off" {placeholder}
                value={value.to_owned()} {oninput} />
        </label>
    }
}

/// A form's `onsubmit` that stays on the page.
pub fn submit(then: Callback<()>) -> Callback<SubmitEvent> {
    Callback::from(move |event: SubmitEvent| {
        event.prevent_default();
        then.emit(());
    })
}

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub name: AttrValue,
    /// The `<option>`s.
    pub children: Html,
    pub chosen: usize,
    pub on_choose: Callback<usize>,
}

#[component]
pub fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once a person has used a select, only its property changes what it shows.
    use_effect({
        let (node, chosen) = (node.clone(), props.chosen as i32);
        move || {
            let select = node.cast::<HtmlSelectElement>();
            if let Some(select) = select.filter(|select| select.selected_index() != chosen) {
                select.set_selected_index(chosen);
            }
        }
    });
    let onchange = props.on_choose.reform(|event: Event| {
        let select = event.target_unchecked_into::<HtmlSelectElement>();
        select.selected_index().max(0) as usize
    });
    html! { <select ref={node} aria-label={&props.name} {onchange}>{ props.children.clone() }</select> }
}

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// The frame of a panel. It brings itself into view, and Escape closes it.
#[component]
pub fn Sheet(props: &SheetProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), reveal);
    let close = props.on_close.reform(|()| focus_opener());
    let onkeydown = {
        let close = close.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                close.emit(());
            }
        }
    };
    html! {
        <section ref={node} class="panel" aria-label={&props.title} {onkeydown}>
            <header>
                <h2>{ &props.title }</h2>
                { icon_button("quiet", "Close", Icon::Close, true, close.reform(|_| ())) }
            </header>
            { props.children.clone() }
        </section>
    }
}

/// Scrolls just far enough to show a panel's title, if a person has just opened it.
fn reveal(panel: &NodeRef) {
    let document = gloo::utils::document();
    let was_opened = document.active_element() != document.body().map(Into::into);
    let title = panel
        .cast::<HtmlElement>()
        .and_then(|panel| panel.first_element_child());
    if let Some(title) = title.filter(|_| was_opened) {
        scroll_to(&title);
    }
}

/// On a phone a panel lies below the board, so a button there that changes the board goes back up.
pub fn look_at_board() {
    if let Ok(Some(headline)) = gloo::utils::document().query_selector(".headline") {
        scroll_to(&headline);
    }
}

fn scroll_to(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Gives the focus back to the button that opened the panel.
fn focus_opener() {
    if let Ok(Some(opener)) = gloo::utils::document().query_selector("[aria-expanded=true]") {
        _ = opener.unchecked_into::<HtmlElement>().focus();
    }
}
