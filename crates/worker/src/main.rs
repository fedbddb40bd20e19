//! The Web Worker: an [`Analyst`] behind `postMessage`.

use std::cell::Cell;
use std::time::Duration;

use inarow_worker::{Analyst, BUILD, Host, Message};
use js_sys::{Array, Math, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope, MessageEvent, Performance, Url};

/// How often a long search tells the page that it is still alive.
const HEARTBEAT: Duration = Duration::from_secs(1);

struct Browser {
    scope: DedicatedWorkerGlobalScope,
    performance: Performance,
    last_heartbeat: Cell<Duration>,
    /// The address of the last file, which is let go when the next is made.
    published: Cell<Option<String>>,
}

impl Host for Browser {
    /// Every search reads the clock all the time, so the heartbeat hangs on it.
    fn now(&self) -> Duration {
        let now = Duration::from_secs_f64(self.performance.now() / 1000.0);
        if now > self.last_heartbeat.get() + HEARTBEAT {
            self.last_heartbeat.set(now);
            self.send(Message::Alive);
        }
        now
    }

    fn seed(&self) -> u64 {
        Math::random().to_bits()
    }

    fn send(&self, message: Message) {
        let text = serde_json::to_string(&message).unwrap_throw();
        self.scope.post_message(&text.into()).unwrap_throw();
    }

    fn publish(&self, file: &[u8]) -> String {
        let parts = Array::of1(&Uint8Array::from(file));
        let blob = Blob::new_with_u8_array_sequence(&parts).unwrap_throw();
        let url = Url::create_object_url_with_blob(&blob).unwrap_throw();
        if let Some(earlier) = self.published.replace(Some(url.clone())) {
            _ = Url::revoke_object_url(&earlier);
        }
        url
    }
}

fn main() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let browser = Browser {
        performance: scope.performance().unwrap_throw(),
        scope: scope.clone(),
        last_heartbeat: Cell::default(),
        published: Cell::default(),
    };
    browser.send(Message::Ready(BUILD.to_owned()));

    let mut analyst = Analyst::default();
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let text = event.data().as_string().unwrap_throw();
        analyst.answer(&serde_json::from_str(&text).unwrap_throw(), &browser);
    });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}
