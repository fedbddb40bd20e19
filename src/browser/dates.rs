//! Dates in the reader's language and time zone.

use wasm_bindgen::JsValue;
use web_sys::js_sys::Date;

/// The day of a moment, which is in milliseconds since 1970.
pub fn short(moment: u64) -> String {
    #[expect(clippy::cast_precision_loss, reason = "a date has fewer than 53 bits")]
    let date = Date::new(&(moment as f64).into());
    date.to_locale_date_string("en", &JsValue::UNDEFINED).into()
}
