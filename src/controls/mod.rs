//! Buttons, fields and dialogs.
//!
//! Views are plain functions, and only those with a state of their own are Yew components. Yew pairs
//! children from the last one back, so one that comes and goes would shift those before it and cost
//! them the focus. An optional child therefore keeps its place, as an empty `Html`.

mod chooser;
mod form;
mod icons;
mod links;
pub mod rules;

use web_sys::{HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

pub use chooser::{Chooser, caption};
pub use form::Form;
pub use icons::{Icon, icon};
pub use links::{SendLink, copy_link, copy_text};

use crate::browser::files::{self, File};
use crate::browser::focus;

/// Whether a click is not the second of a double click. That one must not act on whatever the first
/// has put under the pointer.
pub fn is_first_click(event: &MouseEvent) -> bool {
    event.detail() < 2
}

/// Passes on each click but the second of a double click.
pub fn ignoring_double_click(then: Callback<()>) -> Callback<MouseEvent> {
    Callback::from(move |event| _ = is_first_click(&event).then(|| then.emit(())))
}

/// A click that may take its own button away, so the focus goes to the board.
pub fn act<A: Clone + 'static>(on: &Callback<A>, action: A) -> Callback<MouseEvent> {
    on.reform(move |_| {
        focus::on(focus::BOARD);
        action.clone()
    })
}

/// Passes on a click once the person has said yes to a question.
pub fn confirmed(question: String, then: Callback<()>) -> Callback<MouseEvent> {
    Callback::from(move |_| _ = gloo::dialogs::confirm(&question).then(|| then.emit(())))
}

/// `aria-disabled`, which unlike `disabled` lets a button keep the focus.
fn unless(enabled: bool) -> Option<&'static str> {
    (!enabled).then_some("true")
}

pub fn button(class: &'static str, text: String, onclick: Callback<MouseEvent>) -> Html {
    button_if(true, class, text, onclick)
}

pub fn button_if(
    enabled: bool,
    class: &'static str,
    text: String,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" {class} aria-disabled={unless(enabled)} onclick={enabled.then_some(onclick)}>{ text }</button>
    }
}

pub fn icon_button(
    class: &'static str,
    name: String,
    picture: Icon,
    enabled: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" class={classes!("icon-only", class)} aria-label={name.clone()} title={name}
            aria-disabled={unless(enabled)} onclick={enabled.then_some(onclick)}>
            { icon(picture) }
        </button>
    }
}

/// A button that opens files.
pub fn file_button(text: String, on_open: Callback<Vec<File>>) -> Html {
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        files::open(files::listed(input.files()), on_open.clone());
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    };
    html! {
        <label class="button picker small">{ text }<input class="unseen" type="file" multiple=true {onchange} /></label>
    }
}

/// A line of quiet text.
pub fn aside(text: String) -> Html {
    html! { <p class="aside">{ text }</p> }
}

/// Text about work that is going on.
pub fn busy(text: String) -> Html {
    html! { <span class="thinking">{ text }</span> }
}

/// The id of a form's error, which describes the field that it is about.
const ERROR_ID: &str = "field-error";

fn marks(is_wrong: bool) -> (Option<&'static str>, Option<&'static str>) {
    (is_wrong.then_some("true"), is_wrong.then_some(ERROR_ID))
}

pub fn switch(
    name: String,
    about: Option<String>,
    on: bool,
    is_wrong: bool,
    set: Callback<bool>,
) -> Html {
    let (invalid, error) = marks(is_wrong);
    html! {
        <label class="switch">
            <span>{ name }<small>{ about }</small></span>
            <input type="checkbox" checked={on} aria-invalid={invalid} aria-describedby={error} onchange={move |_| set.emit(!on)} />
        </label>
    }
}

pub fn field(name: String, input: Html) -> Html {
    html! { <label class="field"><span>{ name }</span>{ input }</label> }
}

pub fn typed(set: Callback<String>) -> Callback<InputEvent> {
    Callback::from(move |event: InputEvent| {
        set.emit(event.target_unchecked_into::<HtmlInputElement>().value());
    })
}

pub fn number_field(
    name: String,
    placeholder: Option<String>,
    value: &str,
    is_wrong: bool,
    set: Callback<String>,
) -> Html {
    let (invalid, error) = marks(is_wrong);
    field(
        name,
        html! {
            <input type="number" inputmode="numeric" min="0" {placeholder} value={value.to_owned()}
                aria-invalid={invalid} aria-describedby={error} oninput={typed(set)} />
        },
    )
}

pub fn text_area(
    name: String,
    placeholder: &'static str,
    value: &str,
    set: Callback<String>,
) -> Html {
    let oninput = move |event: InputEvent| {
        set.emit(event.target_unchecked_into::<HtmlTextAreaElement>().value());
    };
    field(
        name,
        html! {
            <textarea rows="2" spellcheck="false" autocapitalize="off" {placeholder} value={value.to_owned()} {oninput} />
        },
    )
}

/// A field for one of a few things, which are told apart by their places.
pub fn menu(name: String, options: Vec<String>, chosen: usize, on_choose: Callback<usize>) -> Html {
    field(
        name.clone(),
        html! { <Select {name} {options} {chosen} {on_choose} /> },
    )
}

/// A form's `onsubmit` that stays on the page.
pub fn submit(then: Callback<()>) -> Callback<SubmitEvent> {
    Callback::from(move |event: SubmitEvent| {
        event.prevent_default();
        then.emit(());
    })
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    name: String,
    options: Vec<String>,
    chosen: usize,
    on_choose: Callback<usize>,
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once a person has used a select, only its property changes what it shows.
    use_effect({
        let (node, chosen) = (node.clone(), props.chosen as i32);
        move || {
            _ = node
                .cast::<HtmlSelectElement>()
                .inspect(|select| select.set_selected_index(chosen));
        }
    });
    let onchange = props.on_choose.reform(|event: Event| {
        let select = event.target_unchecked_into::<HtmlSelectElement>();
        select.selected_index().max(0) as usize
    });
    html! {
        <select ref={node} aria-label={props.name.clone()} {onchange}>
            { for props.options.iter().map(|option| html! { <option>{ option }</option> }) }
        </select>
    }
}
