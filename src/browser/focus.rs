//! Moving the focus, where what had it goes away.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// The board's one tab stop.
pub const BOARD: &str = "[role=gridcell][tabindex='0']";

/// The id of the element that has the focus.
pub fn id() -> Option<String> {
    Some(document().active_element()?.id()).filter(|id| !id.is_empty())
}

/// Gives the focus to the first element that matches, once the page has been drawn.
pub fn on(selector: &str) {
    let selector = selector.to_owned();
    let focus = move || {
        if let Ok(Some(element)) = document().query_selector(&selector) {
            _ = element.unchecked_into::<HtmlElement>().focus();
        }
    };
    Timeout::new(0, focus).forget();
}

/// The same, but only if by then nothing has the focus.
pub fn if_lost(selector: &'static str) {
    let check = move || {
        if document()
            .active_element()
            .is_none_or(|it| it.tag_name() == "BODY")
        {
            on(selector);
        }
    };
    Timeout::new(0, check).forget();
}
