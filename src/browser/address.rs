//! The address bar.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::{history, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, HashChangeEvent};
use yew::Callback;

use crate::state::{Action, State};

/// How often to try again when the browser would not change the address.
const RETRY_MS: u32 = 500;

/// The address of a longer game takes a noticeable time to write, so it waits for a pause.
const LONG_GAME: usize = 1_000;

pub struct Address {
    retry: Option<Interval>,
    _listener: EventListener,
}

impl Address {
    pub fn new(dispatch: Callback<Action>) -> Self {
        // By the time of the event, the page may have written its old address over the new one.
        let visit = move |event: &Event| {
            let address = event.unchecked_ref::<HashChangeEvent>().new_url();
            let fragment = address.find('#').map_or("", |start| &address[start..]);
            dispatch.emit(Action::Visit(fragment.to_owned()));
        };
        Self {
            retry: None,
            _listener: EventListener::new(&window(), "hashchange", visit),
        }
    }

    /// Changes the fragment without adding to the browser's history. Browsers refuse that when it
    /// is done very often, so it is tried until it takes.
    pub fn show(&mut self, state: Rc<State>) {
        self.retry = None;
        if state.table.timeline().ply() > LONG_GAME || !replace(&state.fragment()) {
            let mut is_shown = false;
            self.retry = Some(Interval::new(RETRY_MS, move || {
                is_shown = is_shown || replace(&state.fragment());
            }));
        }
    }
}

fn replace(wanted: &str) -> bool {
    if fragment() != wanted {
        let state = history().state().unwrap_or_default();
        _ = history().replace_state_with_url(&state, "", Some(&with_fragment(wanted)));
    }
    fragment() == wanted
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// This page's whole address with another fragment.
pub fn with_fragment(fragment: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    let page = href.split('#').next().unwrap_or_default();
    format!("{page}{fragment}")
}

/// Whether this page's address works only on this device.
pub fn is_loopback() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    ["localhost", "127.0.0.1", "[::1]"].contains(&host.as_str())
}

pub fn reload() {
    _ = window().location().reload();
}
