//! The Web Worker: an [`Analyst`] behind `postMessage`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use inarow_worker::{Analyst, BUILD, Host, Message, decode, encode};
use js_sys::{Array, Math, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope, MessageEvent, Performance, Url};

/// How long a download has to start before its data is let go.
const DOWNLOAD_MS: i32 = 60_000;

struct Worker {
    scope: DedicatedWorkerGlobalScope,
    performance: Performance,
    analyst: RefCell<Analyst>,
    is_slice_due: Cell<bool>,
}

impl Host for Worker {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(self.performance.now() / 1000.0)
    }

    fn seed(&self) -> u64 {
        Math::random().to_bits()
    }

    fn send(&self, message: Message) {
        let bytes = Uint8Array::from(&encode(&message)[..]);
        self.scope.post_message(&bytes).unwrap_throw();
    }

    fn publish(&self, file: &[u8]) -> String {
        let parts = Array::of1(&Uint8Array::from(file));
        let blob = Blob::new_with_u8_array_sequence(&parts).unwrap_throw();
        let url = Url::create_object_url_with_blob(&blob).unwrap_throw();
        let spent = url.clone();
        self.after(DOWNLOAD_MS, move || _ = Url::revoke_object_url(&spent));
        url
    }
}

impl Worker {
    /// Each slice is a task of its own, so that a message can come between two.
    fn keep_working(self: Rc<Self>) {
        if self.analyst.borrow().is_busy() && !self.is_slice_due.replace(true) {
            self.clone().after(0, move || {
                self.is_slice_due.set(false);
                self.analyst.borrow_mut().work(&*self);
                self.keep_working();
            });
        }
    }

    fn after(&self, ms: i32, then: impl FnOnce() + 'static) {
        let then = Closure::once_into_js(then);
        self.scope
            .set_timeout_with_callback_and_timeout_and_arguments_0(then.unchecked_ref(), ms)
            .unwrap_throw();
    }
}

fn main() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let worker = Rc::new(Worker {
        performance: scope.performance().unwrap_throw(),
        scope: scope.clone(),
        analyst: RefCell::default(),
        is_slice_due: Cell::default(),
    });
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let request = decode(&Uint8Array::new(&event.data()).to_vec()).unwrap_throw();
        worker.analyst.borrow_mut().follow(request, &*worker);
        worker.clone().keep_working();
    });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    scope.post_message(&BUILD.into()).unwrap_throw();
}
