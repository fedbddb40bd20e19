//! The page's one entry in `localStorage`.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::Callback;

use crate::state::Action;
use crate::stored::{self, Stored, Unreadable};

const KEY: &str = "inarow";

pub struct Storage {
    dispatch: Callback<Action>,
    /// What this tab last had to save. Only a change is written, so looking changes nothing.
    text: String,
    has_failed: bool,
    _listener: EventListener,
}

impl Storage {
    pub fn new(start: Stored, dispatch: Callback<Action>) -> Self {
        let report = dispatch.clone();
        let listener = EventListener::new(&window(), "storage", move |event| {
            let key = event.dyn_ref().and_then(StorageEvent::key);
            if key.as_deref() == Some(KEY) {
                match load() {
                    Ok(Some(stored)) => report.emit(Action::StoredElsewhere(Box::new(stored))),
                    Ok(None) => {}
                    Err(unreadable) => report.emit(Action::SetUnreadable(Some(unreadable))),
                }
            }
        });
        Self {
            dispatch,
            text: stored::write(start),
            has_failed: false,
            _listener: listener,
        }
    }

    /// Saves `stored` if it has changed. The first failure is reported.
    pub fn save(&mut self, stored: Stored) {
        let text = stored::write(stored);
        if text == self.text {
            return;
        }
        let saved = local().is_some_and(|storage| storage.set_item(KEY, &text).is_ok());
        self.text = text;
        if !saved && !std::mem::replace(&mut self.has_failed, true) {
            let message = "This browser's storage is blocked or full, so the score and settings \
                           will not be kept. The address still holds the game.";
            self.dispatch.emit(Action::Fail(message.to_owned()));
        }
    }

    /// Makes the next save write, whether or not anything has changed.
    pub fn forget(&mut self) {
        self.text.clear();
    }
}

/// What is stored. Blocked storage counts as empty.
pub fn load() -> Result<Option<Stored>, Unreadable> {
    let text = local().and_then(|storage| storage.get_item(KEY).ok()?);
    text.as_deref().map(stored::read).transpose()
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}
