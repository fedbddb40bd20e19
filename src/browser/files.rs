//! Records coming in, by file, drop or paste, and going out.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::file::{Blob, File, ObjectUrl, futures::read_as_bytes};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use inarow::limits::TEXT_BYTES;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Element, Event, FileList, HtmlElement};
use yew::Callback;

use crate::state::Action;

/// How long a download has to start before its data is let go.
const DOWNLOAD_MS: u32 = 60_000;

/// Opens whatever is dropped or pasted on the page, outside its text fields.
pub fn listen(dispatch: &Callback<Action>) -> [EventListener; 3] {
    let on = |name, take: fn(&Event) -> Option<DataTransfer>| {
        let dispatch = dispatch.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&window(), name, options, move |event| {
            if !is_in_text_field(event) {
                event.prevent_default();
                take(event).inspect(|data| open_transfer(data, &dispatch));
            }
        })
    };
    [
        // Unless this event's default is prevented, the browser leaves the page for the file.
        on("dragover", |_| None),
        on("drop", |event| {
            event.dyn_ref::<DragEvent>()?.data_transfer()
        }),
        on("paste", |event| {
            event.dyn_ref::<ClipboardEvent>()?.clipboard_data()
        }),
    ]
}

fn is_in_text_field(event: &Event) -> bool {
    let target = event.target().and_then(|t| t.dyn_into::<Element>().ok());
    target.is_some_and(|element| element.matches(":read-write") == Ok(true))
}

fn open_transfer(data: &DataTransfer, dispatch: &Callback<Action>) {
    if let Some(files) = data.files().filter(|files| files.length() > 0) {
        open_first(&files, dispatch.clone());
    } else if let Some(text) = data.get_data("text").ok().filter(|text| !text.is_empty()) {
        dispatch.emit(Action::Open(text.into_bytes()));
    }
}

pub fn open_first(files: &FileList, dispatch: Callback<Action>) {
    let Some(file) = files.get(0).map(File::from) else {
        return;
    };
    // One byte past the limit is enough for the engine to refuse it.
    let start = file.slice(0, file.size().min(TEXT_BYTES as u64 + 1));
    spawn_local(async move {
        dispatch.emit(match read_as_bytes(&start).await {
            Ok(bytes) => Action::Open(bytes),
            Err(error) => Action::Fail(format!("{} cannot be read: {error}", file.name())),
        });
    });
}

pub fn save(name: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new(text));
    download(name, &url);
    Timeout::new(DOWNLOAD_MS, move || drop(url)).forget();
}

pub fn download(name: &str, url: &str) {
    if let Ok(link) = document().create_element("a") {
        _ = link.set_attribute("href", url);
        _ = link.set_attribute("download", name);
        link.unchecked_into::<HtmlElement>().click();
    }
}

/// Puts `text` on the clipboard, and says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
