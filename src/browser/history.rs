//! The address bar, and the tab's history.

use gloo::events::EventListener;
use gloo::utils::{history, window};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HashChangeEvent};
use yew::Callback;

use super::{from_json, to_json};

/// What an entry of the history records beside its address. It outlasts a reload, belongs to one
/// tab, and is in no link.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memo {
    /// The link to the tab's game, which an address such as `#games` does not name.
    pub game: Option<String>,
    /// The token for live games, where storage refuses it.
    pub token: Option<String>,
    /// What My games was filtered by, and the game that was opened from it.
    pub filter: String,
    pub opened: Option<String>,
    /// Whether the entry was added for a dialog, and has shown nothing else since.
    is_dialog: bool,
}

pub fn memo() -> Memo {
    let text = history().state().ok().and_then(|state| state.as_string());
    text.and_then(|text| from_json(&text)).unwrap_or_default()
}

pub fn change_memo(change: impl FnOnce(&mut Memo)) {
    let mut memo = memo();
    change(&mut memo);
    _ = history().replace_state(&to_json(&memo).into(), "");
}

/// Reports each fragment that a person comes to, by a link, by typing, or by Back and Forward.
pub fn listen(on_visit: Callback<String>) -> EventListener {
    // By the time of the event, the page may have written its old address over the new one.
    EventListener::new(&window(), "hashchange", move |event: &Event| {
        let address = event.unchecked_ref::<HashChangeEvent>().new_url();
        let fragment = address.find('#').map_or("", |start| &address[start..]);
        on_visit.emit(fragment.to_owned());
    })
}

/// Shows a fragment, and records the tab's game. A new place gets an entry of its own, so that Back
/// returns to the one before. Fails if this has been done too often lately.
pub fn show(wanted: &str, game: String, is_new_place: bool) -> bool {
    let (before, game) = (memo(), Some(game));
    if fragment() == wanted && before.game == game {
        return true;
    }
    let adds_entry = is_new_place && !before.is_dialog;
    let mut memo = Memo {
        game,
        is_dialog: false,
        ..before
    };
    let address = with_fragment(wanted);
    _ = if adds_entry {
        (memo.filter, memo.opened) = Default::default();
        history().push_state_with_url(&to_json(&memo).into(), "", Some(&address))
    } else {
        history().replace_state_with_url(&to_json(&memo).into(), "", Some(&address))
    };
    fragment() == wanted
}

/// Adds an entry for a dialog, so that Back closes the dialog and stays on the page. If a choice in
/// the dialog leads somewhere, that place takes the entry over.
pub fn enter_dialog() {
    change_memo(|memo| memo.is_dialog = false);
    let memo = Memo {
        is_dialog: true,
        ..memo()
    };
    _ = history().push_state(&JsValue::from(to_json(&memo)), "");
}

/// Drops the entry of a dialog in which nothing was chosen, unless Back has done so.
pub fn leave_dialog() {
    if memo().is_dialog {
        _ = history().back();
    }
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
