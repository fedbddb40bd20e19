//! Handing a link to another program.

use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::Reflect;
use web_sys::{DomException, ShareData};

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
    if !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(link)).await.is_ok() {
        Sent::Copied
    } else {
        Sent::Failed
    }
}
