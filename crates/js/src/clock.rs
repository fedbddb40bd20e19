//! The time that a search has taken.
//!
//! Fake timers and some hosts keep the clock still while code runs. A search reads it about every
//! tenth of a millisecond, so there the readings themselves are counted as time.

use std::cell::Cell;
use std::time::Duration;

use wasm_bindgen::prelude::*;

const READING: Duration = Duration::from_micros(100);

/// A clock that runs may still give the same time so often, because browsers make it coarse.
const USUAL_REPEATS: u32 = 200;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[derive(Clone, Copy, Default)]
struct Clock {
    /// What the host last said, and how often it has said so since.
    host: Duration,
    repeats: u32,
    given: Duration,
}

thread_local! {
    static CLOCK: Cell<Clock> = Cell::default();
}

/// Call it before each search.
pub fn reset() {
    CLOCK.take();
}

pub fn read() -> Duration {
    let (before, host) = (CLOCK.get(), duration(now()));
    let repeats = if host == before.host {
        before.repeats.saturating_add(1)
    } else {
        0
    };
    let given = before
        .given
        .max(host + READING * repeats.saturating_sub(USUAL_REPEATS));
    CLOCK.set(Clock {
        host,
        repeats,
        given,
    });
    given
}

pub fn duration(ms: f64) -> Duration {
    Duration::from_micros((ms * 1000.0) as u64)
}
