//! `localStorage`. It is written at once, so a tab can close at any moment.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::js_sys::Object;
use web_sys::{PageTransitionEvent, StorageEvent};
use yew::Callback;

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

/// Reports the name of each entry that another tab changes. A page that comes back from the
/// browser's history has missed those, and gets `None`.
pub fn listen(on_change: Callback<Option<String>>) -> [EventListener; 2] {
    let on_return = on_change.clone();
    [
        EventListener::new(&window(), "storage", move |event| {
            on_change.emit(event.dyn_ref().and_then(StorageEvent::key));
        }),
        EventListener::new(&window(), "pageshow", move |event| {
            if event.dyn_ref().is_some_and(PageTransitionEvent::persisted) {
                on_return.emit(None);
            }
        }),
    ]
}
