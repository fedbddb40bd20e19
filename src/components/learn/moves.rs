//! A list of moves to step through.

use gloo::events::{EventListener, EventListenerOptions};
use inarow::{Cell, Player, Rules};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::components::controls::icon_button;
use crate::components::drawings::{Icon, mark};

#[derive(PartialEq, Properties)]
pub struct MoveListProps {
    pub title: AttrValue,
    pub rules: Rules,
    pub moves: Vec<(Player, Cell)>,
    /// How many of the moves are on the board.
    pub ply: usize,
    pub on_go: Callback<usize>,
}

#[component]
pub fn MoveList(props: &MoveListProps) -> Html {
    let MoveListProps { rules, ply, .. } = *props;
    let last = props.moves.len();
    let list = use_node_ref();
    use_arrow_keys(ply, last, props.on_go.clone());
    use_effect_with((list.clone(), ply), |(list, _)| _ = follow_current(list));

    // The list listens for all of its entries, so that a step redraws only two of them.
    let on_go = props.on_go.clone();
    let onclick = move |event: MouseEvent| _ = ply_of(&event).map(|ply| on_go.emit(ply));
    let played = std::iter::once(None).chain(props.moves.iter().copied().map(Some));
    let entry =
        |(number, played)| html! { <Entry {rules} {number} {played} is_current={number == ply} /> };
    let go = |ply| props.on_go.reform(move |_| ply);
    html! {
        <div>
            <div class="stepper">
                <h3>{ &props.title }</h3>
                { icon_button("quiet", "Previous move", Icon::Earlier, ply > 0, go(ply.saturating_sub(1))) }
                { icon_button("quiet", "Next move", Icon::Later, ply < last, go(ply + 1)) }
            </div>
            <ol ref={list} class="moves" aria-label={&props.title} {onclick}>
                { for played.enumerate().map(entry) }
            </ol>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct EntryProps {
    rules: Rules,
    number: usize,
    /// The move, unless this entry is the starting position.
    #[prop_or_default]
    played: Option<(Player, Cell)>,
    is_current: bool,
}

#[component]
fn Entry(
    &EntryProps {
        rules,
        number,
        played,
        is_current,
    }: &EntryProps,
) -> Html {
    let played = played.map(|(player, cell)| (player, rules.move_name(cell)));
    let label = played
        .as_ref()
        .map(|(player, name)| format!("{number}. {player} {name}"));
    html! {
        <li>
            <button type="button" data-ply={number.to_string()} aria-label={label}
                aria-current={is_current.then_some("step")} tabindex={if is_current { "0" } else { "-1" }}>
                if let Some((player, name)) = played {
                    <small>{ number }</small>{ mark(player) }{ name }
                } else {
                    { "Start" }
                }
            </button>
        </li>
    }
}

fn ply_of(event: &MouseEvent) -> Option<usize> {
    let entry = event
        .target_dyn_into::<Element>()?
        .closest("button")
        .ok()??;
    entry.get_attribute("data-ply")?.parse().ok()
}

/// Left and right step wherever they mean nothing else. In the list, so do up, down, Home and End.
#[hook]
fn use_arrow_keys(ply: usize, last: usize, on_go: Callback<usize>) {
    use_effect(move || {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(
            &gloo::utils::window(),
            "keydown",
            options,
            move |event| {
                if let Some(ply) = event.dyn_ref().and_then(|event| step(event, ply, last)) {
                    event.prevent_default();
                    on_go.emit(ply);
                }
            },
        );
        move || drop(listener)
    });
}

fn step(event: &KeyboardEvent, ply: usize, last: usize) -> Option<usize> {
    let target = event.target_dyn_into::<Element>()?;
    let is_in = |selector| matches!(target.closest(selector), Ok(Some(_)));
    if event.alt_key()
        || event.meta_key()
        || is_in("[role=grid], select, textarea, input:not([type=checkbox])")
    {
        return None;
    }
    match (event.key().as_str(), is_in(".moves")) {
        ("ArrowLeft", _) | ("ArrowUp", true) => Some(ply.saturating_sub(1)),
        ("ArrowRight", _) | ("ArrowDown", true) => Some(last.min(ply + 1)),
        ("Home", true) => Some(0),
        ("End", true) => Some(last),
        _ => None,
    }
}

/// Scrolls the list, and not the page, to the current move. If the list has the focus, so does it.
fn follow_current(list: &NodeRef) -> Option<()> {
    let list: Element = list.cast()?;
    let current: HtmlElement = list
        .query_selector("[aria-current]")
        .ok()??
        .dyn_into()
        .ok()?;
    let lowest = current.offset_top() + current.offset_height() - list.client_height();
    list.set_scroll_top(list.scroll_top().max(lowest).min(current.offset_top()));
    if list.matches(":focus-within").ok()? {
        current.focus().ok()?;
    }
    Some(())
}
