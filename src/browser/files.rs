//! Records coming in, by file, drop or paste, and going out.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::file::{Blob, File, ObjectUrl, futures::read_as_bytes};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, DragEvent, Element, Event, HtmlElement};
use yew::{Callback, TargetCast};

use crate::state::{Action, Problem};
use crate::stored::export::MAX_BYTES;

/// How long a download has to start before its data is let go.
const DOWNLOAD_MS: u32 = 60_000;

/// Opens any file that is dropped or pasted on the page, and any text outside its text fields.
pub fn listen(dispatch: &Callback<Action>) -> [EventListener; 3] {
    let options = EventListenerOptions::enable_prevent_default();
    let open = |name| {
        let dispatch = dispatch.clone();
        EventListener::new_with_options(&window(), name, options, move |event| {
            _ = open_transfer(event, &dispatch);
        })
    };
    // Unless this event's default is prevented, the browser leaves the page for a dropped file.
    let allow_drop =
        EventListener::new_with_options(&window(), "dragover", options, Event::prevent_default);
    [open("drop"), open("paste"), allow_drop]
}

fn open_transfer(event: &Event, dispatch: &Callback<Action>) -> Option<()> {
    let data = match event.dyn_ref::<DragEvent>() {
        Some(drop) => drop.data_transfer()?,
        None => event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?,
    };
    let text = data.get_data("text").unwrap_or_default();
    // A spreadsheet copies a picture of its cells along with their text.
    let is_wanted = |file: &web_sys::File| text.is_empty() || !file.type_().starts_with("image/");
    if let Some(file) = data
        .files()
        .and_then(|files| files.get(0))
        .filter(is_wanted)
    {
        event.prevent_default();
        open(file, dispatch.clone());
    } else if !text.is_empty() && !is_in_text_field(event) {
        event.prevent_default();
        dispatch.emit(Action::Open(text.into_bytes()));
    }
    Some(())
}

fn is_in_text_field(event: &Event) -> bool {
    let target = event.target_dyn_into::<Element>();
    target.is_some_and(|element| element.matches(":read-write") == Ok(true))
}

pub fn open(file: web_sys::File, dispatch: Callback<Action>) {
    let file = File::from(file);
    // One byte past the limit is enough for it to be refused.
    let start = file.slice(0, file.size().min(MAX_BYTES as u64 + 1));
    spawn_local(async move {
        dispatch.emit(match read_as_bytes(&start).await {
            Ok(bytes) => Action::Open(bytes),
            Err(_) => Action::Fail(Problem::File(file.name())),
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
