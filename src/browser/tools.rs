//! Downloading the build that has the tools.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Worker;
use web_sys::js_sys::Promise;

use crate::BUILD;
use crate::state::Outage;

#[wasm_bindgen]
extern "C" {
    /// What src/bin/tools.rs exports.
    pub type Tools;
    #[wasm_bindgen(method)]
    fn build(this: &Tools) -> String;
    #[wasm_bindgen(method, js_name = takeOver)]
    pub fn take_over(this: &Tools, handover: &[u8], worker: Option<Worker>);

    /// It is in loader/start.js.
    #[wasm_bindgen(js_name = importTools)]
    fn import_tools(build: &str) -> Promise;
}

pub async fn load() -> Result<Tools, Outage> {
    let module = JsFuture::from(import_tools(BUILD)).await;
    let tools: Tools = module.map_err(|_| Outage::Download)?.unchecked_into();
    (tools.build() == BUILD)
        .then_some(tools)
        .ok_or(Outage::OtherRelease)
}
