//! A game's moves and variations, to step through.

use gloo::events::{EventListener, EventListenerOptions};
use inarow::{GameTree, Move, NodeId};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::analysis::review::Review;
use crate::board::piece;
use crate::controls::{Icon, aside, icon_button};
use crate::table::Timeline;
use crate::words;

/// A long game is listed in pages of so many moves, so that a step costs the same in any game.
const PAGE: usize = 64;

/// A move as it is listed.
#[derive(Clone, Copy)]
struct Entry {
    played: Move,
    number: usize,
    /// How many variations deep it lies.
    depth: usize,
    begins_row: bool,
    /// Whether it is the first move from its position. The others are listed after it.
    is_first: bool,
}

/// Every move, each followed by the variations that replace it.
fn entries(tree: &GameTree) -> Vec<Entry> {
    let next = |from, number, depth: usize, begins_row: bool| {
        let is_undone = from == tree.main_end();
        tree.moves_from(from).next().map(|played| Entry {
            played,
            number,
            depth: depth + usize::from(is_undone),
            begins_row: begins_row || is_undone,
            is_first: true,
        })
    };
    let (mut ahead, mut entries) = (
        Vec::from_iter(next(NodeId::default(), 1, 0, false)),
        Vec::new(),
    );
    while let Some(entry) = ahead.pop() {
        entries.push(entry);
        let others = tree
            .moves_from(entry.played.from)
            .skip(1)
            .filter(|_| entry.is_first);
        let others: Vec<_> = others.collect();
        ahead.extend(next(
            entry.played.to,
            entry.number + 1,
            entry.depth,
            !others.is_empty(),
        ));
        ahead.extend(others.into_iter().rev().map(|played| Entry {
            played,
            depth: entry.depth + 1,
            begins_row: true,
            is_first: false,
            ..entry
        }));
    }
    entries
}

/// The moves of a timeline, with the mistakes of its review marked.
pub fn move_list(
    timeline: &Timeline,
    review: Option<&Review>,
    with_variations: bool,
    on_go: &Callback<NodeId>,
) -> Html {
    let (tree, ply, rules) = (timeline.tree(), timeline.ply(), timeline.game().rules());
    let mut entries = entries(tree);
    if !with_variations {
        entries.retain(|entry| entry.depth == 0);
    }
    let place = entries
        .iter()
        .position(|entry| entry.played.to == tree.node());
    let first = place.unwrap_or(0) / PAGE * PAGE;
    let step = |node: NodeId, label: Option<String>, content: Html| {
        let is_current = node == tree.node();
        html! {
            <button type="button" aria-label={label} aria-current={is_current.then_some("step")}
                tabindex={if is_current { "0" } else { "-1" }} onclick={on_go.reform(move |_| node)}>
                { content }
            </button>
        }
    };
    let entry = |&Entry { played, number, .. }: &Entry| {
        let (player, name) = (
            words::player(rules, played.player),
            words::move_name(rules, played.cell),
        );
        let mut label = t!("moves.label", number = number, player = player, move = name);
        let is_mistake = review
            .and_then(|review| review.mistake_at(played.from))
            .is_some_and(|(_, it)| it == played);
        if is_mistake {
            label = format!("{label}, {}", t!("moves.mistake"));
        }
        let has_comments = tree.has_comments(played.to);
        if has_comments {
            label = format!("{label}, {}", t!("moves.comment"));
        }
        let content = html! {
            <>
                <small data-number={number.to_string()} />{ piece(rules, played.player) }{ rules.move_name(played.cell) }
                if is_mistake { <b class="mistake">{ "?" }</b> }
                if has_comments { <b>{ "*" }</b> }
            </>
        };
        step(played.to, Some(label), content)
    };
    let page = &entries[first..entries.len().min(first + PAGE)];
    let rows = page.chunk_by(|_, later| !(with_variations && later.begins_row)).map(|row| {
        html! { <li class={["main", "variation", "variation nested"][row[0].depth.min(2)]}>{ for row.iter().map(entry) }</li> }
    });
    let beyond = |place: Option<usize>| {
        place
            .and_then(|place| entries.get(place))
            .map(|it| html! { <li class="beyond">{ entry(it) }</li> })
    };
    let steps = [0, ply.saturating_sub(1), ply + 1, usize::MAX].map(|ply| timeline.node_at(ply));
    let go = |node| on_go.reform(move |_| node);
    html! {
        <div class="move-list">
            <div class="stepper">
                <h2>{ t!("tool.moves") }</h2>
                { icon_button("quiet", t!("moves.previous"), Icon::Earlier, ply > 0, go(steps[1])) }
                { icon_button("quiet", t!("moves.next"), Icon::Later, !timeline.is_at_end(), go(steps[2])) }
            </div>
            { words::opening(timeline.game()).map(aside).unwrap_or_default() }
            <Stepper {steps} {on_go}>
                <li class="beyond">{ step(NodeId::default(), None, t!("moves.start").into()) }</li>
                { beyond(first.checked_sub(1)).unwrap_or_default() }
                { for rows }
                { beyond(Some(first + PAGE)).unwrap_or_default() }
            </Stepper>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StepperProps {
    /// The first position, the previous, the next and the last.
    steps: [NodeId; 4],
    on_go: Callback<NodeId>,
    children: Html,
}

/// The list itself, which keeps its current move in view and listens to the arrow keys.
#[component]
fn Stepper(props: &StepperProps) -> Html {
    let (list, steps, on_go) = (use_node_ref(), props.steps, props.on_go.clone());
    let had_focus = list
        .cast::<Element>()
        .is_some_and(|list| list.matches(":focus-within") == Ok(true));
    use_effect_with((list.clone(), steps), move |(list, _)| {
        follow_current(list, had_focus);
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(
            &gloo::utils::window(),
            "keydown",
            options,
            move |event| {
                if let Some(step) = event.dyn_ref().and_then(step) {
                    event.prevent_default();
                    on_go.emit(steps[step]);
                }
            },
        );
        move || drop(listener)
    });
    html! { <ol ref={list} class="moves" aria-label={t!("tool.moves")}>{ props.children.clone() }</ol> }
}

/// Left and right step wherever they mean nothing else. In the list, so do up, down, Home and End.
fn step(event: &KeyboardEvent) -> Option<usize> {
    let target = event.target_dyn_into::<Element>()?;
    let is_in = |selector| matches!(target.closest(selector), Ok(Some(_)));
    if event.alt_key()
        || event.meta_key()
        || is_in("[role=grid], dialog, select, textarea, input:not([type=checkbox])")
    {
        return None;
    }
    match (event.key().as_str(), is_in(".moves")) {
        ("Home", true) => Some(0),
        ("ArrowLeft", _) | ("ArrowUp", true) => Some(1),
        ("ArrowRight", _) | ("ArrowDown", true) => Some(2),
        ("End", true) => Some(3),
        _ => None,
    }
}

/// Scrolls the list, and not the page, to the current move. If the list had the focus, so does it.
fn follow_current(list: &NodeRef, had_focus: bool) -> Option<()> {
    let list: Element = list.cast()?;
    let current: HtmlElement = list
        .query_selector("[aria-current]")
        .ok()??
        .dyn_into()
        .ok()?;
    let lowest = current.offset_top() + current.offset_height() - list.client_height();
    list.set_scroll_top(list.scroll_top().max(lowest).min(current.offset_top()));
    if had_focus {
        current.focus().ok()?;
    }
    Some(())
}
