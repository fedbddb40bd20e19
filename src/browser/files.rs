//! Files coming in, by file, drop or paste, and going out.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::file::{Blob, ObjectUrl, futures::read_as_bytes};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    CanvasRenderingContext2d, ClipboardEvent, DragEvent, Element, Event, FileList,
    HtmlCanvasElement, HtmlElement, HtmlImageElement, TextDecoder,
};
use yew::{Callback, TargetCast};

/// The largest file that is read. Browsers store a tenth of this or less.
const MAX_BYTES: u64 = 64 << 20;

/// How long a download has to start before its data is let go.
const DOWNLOAD_MS: u32 = 60_000;

/// The longest side of a square canvas that iOS allows.
const CANVAS_SIDE: u32 = 4_096;

/// A file that was chosen, dropped or pasted, or text that was.
pub struct File {
    pub name: String,
    pub text: Result<String, Unreadable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    TooLarge,
    /// It is a folder, or it is gone.
    Refused,
}

impl File {
    pub fn pasted(text: String) -> Self {
        let (name, text) = (String::new(), Ok(text));
        Self { name, text }
    }
}

/// Opens any file that is dropped or pasted on the page, and any text outside its text fields.
pub fn listen(on_open: &Callback<Vec<File>>) -> [EventListener; 3] {
    let options = EventListenerOptions::enable_prevent_default();
    let open = |name| {
        let on_open = on_open.clone();
        EventListener::new_with_options(&window(), name, options, move |event| {
            _ = open_transfer(event, &on_open);
        })
    };
    // Unless this event's default is prevented, the browser leaves the page for a dropped file.
    let allow_drop =
        EventListener::new_with_options(&window(), "dragover", options, Event::prevent_default);
    [open("drop"), open("paste"), allow_drop]
}

fn open_transfer(event: &Event, on_open: &Callback<Vec<File>>) -> Option<()> {
    let data = match event.dyn_ref::<DragEvent>() {
        Some(drop) => drop.data_transfer()?,
        None => event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?,
    };
    let text = data.get_data("text").unwrap_or_default();
    // A spreadsheet copies a picture of its cells along with their text.
    let mut files = listed(data.files());
    files.retain(|file| text.is_empty() || !file.raw_mime_type().starts_with("image/"));
    if !files.is_empty() {
        event.prevent_default();
        open(files, on_open.clone());
    } else if !text.is_empty() && !is_in_text_field(event) {
        event.prevent_default();
        on_open.emit(vec![File::pasted(text)]);
    }
    Some(())
}

fn is_in_text_field(event: &Event) -> bool {
    let target = event.target_dyn_into::<Element>();
    target.is_some_and(|element| element.matches(":read-write") == Ok(true))
}

pub fn listed(files: Option<FileList>) -> Vec<gloo::file::File> {
    files.map_or_else(Vec::new, |files| gloo::file::FileList::from(files).to_vec())
}

pub fn open(files: Vec<gloo::file::File>, on_open: Callback<Vec<File>>) {
    spawn_local(async move {
        let mut opened = Vec::new();
        for file in files {
            let (name, text) = (file.name(), read(&file).await);
            opened.push(File { name, text });
        }
        on_open.emit(opened);
    });
}

async fn read(file: &Blob) -> Result<String, Unreadable> {
    if file.size() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let bytes = read_as_bytes(file).await.map_err(|_| Unreadable::Refused)?;
    let decoder = TextDecoder::new_with_label(inarow::encoding_label(&bytes));
    let text = decoder
        .or_else(|_| TextDecoder::new())
        .and_then(|decoder| decoder.decode_with_u8_array(&bytes));
    text.map_err(|_| Unreadable::Refused)
}

pub fn save(name: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new(text));
    download(name, &url);
    Timeout::new(DOWNLOAD_MS, move || drop(url)).forget();
}

/// Saves an SVG picture as a PNG, twice as large unless a phone's canvas could not hold that.
pub async fn save_as_png(name: &str, svg: &str) -> Option<()> {
    let url = ObjectUrl::from(Blob::new_with_options(svg, Some("image/svg+xml")));
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&url);
    JsFuture::from(image.decode()).await.ok()?;
    let scale = if image.width().max(image.height()) > CANVAS_SIDE / 2 {
        1
    } else {
        2
    };
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(image.width() * scale);
    canvas.set_height(image.height() * scale);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.scale(scale.into(), scale.into()).ok()?;
    context
        .draw_image_with_html_image_element(&image, 0.0, 0.0)
        .ok()?;
    download(name, &canvas.to_data_url().ok()?);
    Some(())
}

pub fn download(name: &str, url: &str) {
    if let Ok(link) = document().create_element("a") {
        _ = link.set_attribute("href", url);
        _ = link.set_attribute("download", name);
        link.unchecked_into::<HtmlElement>().click();
    }
}
