//! Handing a link to another program.

use gloo::utils::{body, document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::Reflect;
use web_sys::{DomException, HtmlElement, HtmlTextAreaElement, ShareData};

#[wasm_bindgen(js_namespace = document)]
extern "C" {
    #[wasm_bindgen(js_name = execCommand)]
    fn exec_command(name: &str) -> bool;
}

pub enum Sent {
    /// The share sheet has taken it, or the person has closed the sheet.
    Shared,
    Copied,
    Failed,
}

pub fn has_share_sheet() -> bool {
    Reflect::has(&window().navigator(), &"share".into()) == Ok(true)
}

/// Uses the system's share sheet, and where there is none, the clipboard.
pub async fn send(link: &str) -> Sent {
    if has_share_sheet() {
        let data = ShareData::new();
        data.set_url(link);
        let shared = JsFuture::from(window().navigator().share_with_data(&data)).await;
        let was_closed = |error: &DomException| error.name() == "AbortError";
        if shared
            .err()
            .is_none_or(|error| error.dyn_ref().is_some_and(was_closed))
        {
            return Sent::Shared;
        }
    }
    copy(link).await
}

pub async fn copy(link: &str) -> Sent {
    let clipboard = window().navigator().clipboard();
    if !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(link)).await.is_ok()
        || copy_as_selection(link) == Some(true)
    {
        Sent::Copied
    } else {
        Sent::Failed
    }
}

/// A page on plain HTTP has no clipboard, but a click may still copy what is selected.
fn copy_as_selection(text: &str) -> Option<bool> {
    let focused = document().active_element();
    let field: HtmlTextAreaElement = document().create_element("textarea").ok()?.unchecked_into();
    field.set_class_name("copying");
    field.set_read_only(true);
    field.set_value(text);
    body().append_child(&field).ok()?;
    field.select();
    let is_copied = exec_command("copy");
    field.remove();
    _ = focused.map(|it| it.unchecked_into::<HtmlElement>().focus());
    Some(is_copied)
}
