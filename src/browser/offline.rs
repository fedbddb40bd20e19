//! Working without a network, which static/service-worker.js sees to.

use gloo::utils::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// Installs the service worker, where the browser allows one. The page works without it.
pub fn install() {
    let service_workers = window().navigator().service_worker();
    if service_workers.is_undefined() {
        return;
    }
    let registered = JsFuture::from(service_workers.register("service-worker.js"));
    spawn_local(async move { _ = registered.await });
}
