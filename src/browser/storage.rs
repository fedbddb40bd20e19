//! `localStorage`. It is written at once, so a tab can close at any moment.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::js_sys::Object;
use web_sys::{PageTransitionEvent, StorageEvent};
use yew::Callback;

use crate::state::{Refusal, Storage};
use crate::stored::Key;

/// An entry that is written and removed, to see that there is room.
const PROBE: &str = "inarow.probe";
const PROBE_LENGTH: usize = 1024;

/// It is missing where the browser blocks it.
pub struct LocalStorage(Option<web_sys::Storage>);

impl LocalStorage {
    pub fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }
}

impl Storage for LocalStorage {
    fn size(&self) -> usize {
        self.0
            .as_ref()
            .and_then(|storage| storage.length().ok())
            .unwrap_or(0) as usize
    }

    fn keys(&self) -> Vec<Key> {
        let names = self
            .0
            .iter()
            .flat_map(|storage| Object::keys(storage.unchecked_ref::<Object>()));
        names
            .filter_map(|name| Key::parse(&name.as_string()?))
            .collect()
    }

    fn get(&self, key: &Key) -> Option<String> {
        self.0.as_ref()?.get_item(&key.to_string()).ok()?
    }

    fn check_room(&self) -> Result<(), Refusal> {
        let storage = self.0.as_ref().ok_or(Refusal::Blocked)?;
        let written = storage.set_item(PROBE, &" ".repeat(PROBE_LENGTH));
        written
            .and(storage.remove_item(PROBE))
            .map_err(|_| Refusal::Full)
    }

    fn set(&self, key: &Key, text: Option<&str>) -> Result<(), Refusal> {
        let (storage, name) = (self.0.as_ref().ok_or(Refusal::Blocked)?, key.to_string());
        match text {
            Some(text) => storage.set_item(&name, text).map_err(|_| Refusal::Full),
            None => storage.remove_item(&name).map_err(|_| Refusal::Blocked),
        }
    }
}

/// Reports each entry that another tab changes. A page that comes back from the browser's history
/// has missed those, and gets `None`.
pub fn listen(on_change: Callback<Option<Key>>) -> [EventListener; 2] {
    let on_return = on_change.clone();
    [
        EventListener::new(&window(), "storage", move |event| {
            let name = event.dyn_ref().and_then(StorageEvent::key);
            if let Some(key) = name.as_deref().and_then(Key::parse) {
                on_change.emit(Some(key));
            }
        }),
        EventListener::new(&window(), "pageshow", move |event| {
            if event.dyn_ref().is_some_and(PageTransitionEvent::persisted) {
                on_return.emit(None);
            }
        }),
    ]
}
