//! The message catalogue, which loader/catalogue.js fetches while the page's own code downloads.

use std::fmt::Display;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::Promise;

#[wasm_bindgen(js_namespace = catalogue)]
extern "C" {
    #[wasm_bindgen(js_name = load)]
    fn start_loading(language: Option<&str>) -> Promise;
    fn message(key: &str, names_and_values: Vec<String>) -> String;
    /// Each language's tag and then its own name for itself.
    pub fn languages() -> Vec<String>;
    pub fn number(number: u32) -> String;
    /// The day and time of a moment, which is in milliseconds since 1970.
    pub fn date(moment: f64) -> String;
    /// Its day alone, in full.
    pub fn day(moment: f64) -> String;
}

/// Changes to a language, or with `None` to the browser's. Returns whether it has, which it has not
/// if another was asked for meanwhile, and `None` if the language could not be fetched.
pub async fn load(language: Option<&str>) -> Option<bool> {
    JsFuture::from(start_loading(language))
        .await
        .ok()?
        .as_bool()
}

/// The message with this key. A value named `count` chooses its plural form.
pub fn translate(key: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut flat = Vec::new();
    for (name, value) in values {
        flat.extend([(*name).to_owned(), value.to_string()]);
    }
    message(key, flat)
}
