//! The build with the tools. It waits for the first build to hand over.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn build() -> String {
    inarow_web::BUILD.to_owned()
}

#[wasm_bindgen(js_name = takeOver)]
pub fn take_over(handover: &[u8], worker: Option<web_sys::Worker>) {
    inarow_web::take_over(handover, worker);
}

fn main() {}
