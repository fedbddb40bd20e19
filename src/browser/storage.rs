//! `localStorage`. It is written at once, so a tab can close at any moment.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Event;
use web_sys::js_sys::{Object, Reflect};
use yew::Callback;

const GATHER_MS: u32 = 50;

/// Text by name. Where it is blocked, it seems empty.
pub trait Storage {
    fn names(&self) -> Vec<String>;
    fn get(&self, name: &str) -> Option<String>;
    /// Writes an entry, or with `None` removes it.
    fn set(&self, name: &str, text: Option<&str>) -> Result<(), Refusal>;
}

/// Why something could not be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked,
    Full,
}

pub struct LocalStorage;

/// It is missing where the browser blocks it.
fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

impl Storage for LocalStorage {
    fn names(&self) -> Vec<String> {
        let names = local_storage().map(|storage| Object::keys(storage.unchecked_ref::<Object>()));
        let names = names.into_iter().flatten();
        names.filter_map(|name| name.as_string()).collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        local_storage()?.get_item(name).ok()?
    }

    fn set(&self, name: &str, text: Option<&str>) -> Result<(), Refusal> {
        let storage = local_storage().ok_or(Refusal::Blocked)?;
        match text {
            Some(text) => storage.set_item(name, text).map_err(|_| Refusal::Full),
            None => storage.remove_item(name).map_err(|_| Refusal::Blocked),
        }
    }
}

/// Asks the browser not to erase the storage when it is short of room, or after a time without a
/// visit. Only a secure page can ask.
pub fn persist() {
    let manager = window().navigator().storage();
    if !manager.is_undefined() {
        _ = manager.persist();
    }
}

/// Reports that another tab has changed storage. An import there changes thousands of entries, so
/// changes are gathered for a moment. A page that comes back from the history may have missed some.
pub fn listen(on_change: Callback<()>) -> [EventListener; 2] {
    let is_due = Rc::new(Cell::new(false));
    let report = Callback::from(move |()| {
        if !is_due.replace(true) {
            let (is_due, on_change) = (is_due.clone(), on_change.clone());
            let timer = Timeout::new(GATHER_MS, move || {
                is_due.set(false);
                on_change.emit(());
            });
            timer.forget();
        }
    });
    ["storage", "pageshow"].map(|name| {
        let report = report.clone();
        EventListener::new(&window(), name, move |event| {
            if name == "storage" || is_persisted(event) {
                report.emit(());
            }
        })
    })
}

/// Whether a `pageshow` is of a page that was kept in the history, and not of a new load.
fn is_persisted(event: &Event) -> bool {
    Reflect::get(event, &"persisted".into()).is_ok_and(|it| it.is_truthy())
}
