//! Moving the focus, where what had it goes away.
//!
//! Yew pauses a slow drawing and resumes it on a timer, so a timer alone may fire before the element
//! is there. A request goes to the root component instead, which grants it once the page is drawn.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::Callback;

/// The board's one tab stop.
pub const BOARD: &str = "[role=gridcell][tabindex='0']";

thread_local! {
    static LISTENER: RefCell<Callback<Request>> = RefCell::default();
}

pub struct Request {
    selector: String,
    only_if_lost: bool,
}

impl Request {
    /// Moves the focus, after the browser has finished with the event at hand.
    pub fn grant(self) {
        let focus = move || {
            let active = document().active_element();
            if (!self.only_if_lost || active.is_none_or(|it| it.tag_name() == "BODY"))
                && let Ok(Some(element)) = document().query_selector(&self.selector)
            {
                _ = element.unchecked_into::<HtmlElement>().focus();
            }
        };
        Timeout::new(0, focus).forget();
    }
}

pub fn listen(listener: Callback<Request>) {
    LISTENER.set(listener);
}

/// The id of the element that has the focus.
pub fn id() -> Option<String> {
    Some(document().active_element()?.id()).filter(|id| !id.is_empty())
}

/// Gives the focus to the first element that matches, once the page has been drawn.
pub fn on(selector: &str) {
    request(selector, false);
}

/// The same, but only if by then nothing has the focus.
pub fn if_lost(selector: &str) {
    request(selector, true);
}

fn request(selector: &str, only_if_lost: bool) {
    let request = Request {
        selector: selector.to_owned(),
        only_if_lost,
    };
    LISTENER.with_borrow(|listener| listener.emit(request));
}
