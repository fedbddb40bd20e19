//! Keeps a Web Worker busy with the state's request, and reports what it says.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use inarow_worker::{BUILD, Message, Request, Task};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker};
use yew::Callback;

use crate::state::{Action, Outage};

/// The wait before a move is asked for, so that one mark is drawn before the next appears.
const PACE_MS: u32 = 300;
/// How long a worker may take to download and start.
const START_MS: u32 = 60_000;
/// A searching worker speaks every second or so. One that is silent for this long has died.
const SILENCE_MS: u32 = 10_000;

pub struct Searcher(Rc<RefCell<Inner>>);

struct Inner {
    dispatch: Callback<Action>,
    this: Weak<RefCell<Self>>,
    thread: Option<Thread>,
    request: Option<Request>,
    /// Runs out when `request` is due to be sent.
    pace: Option<Timeout>,
    watchdog: Option<Timeout>,
}

/// A running worker. Dropping it ends the worker, which is how a search is cancelled.
struct Thread {
    worker: Worker,
    phase: Phase,
    _listeners: [EventListener; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Starting,
    Idle,
    Busy,
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Searcher {
    pub fn new(dispatch: Callback<Action>) -> Self {
        Self(Rc::new_cyclic(|this| {
            RefCell::new(Inner {
                dispatch,
                this: this.clone(),
                thread: None,
                request: None,
                pace: None,
                watchdog: None,
            })
        }))
    }

    /// Makes `request` the worker's job, cancelling any other.
    pub fn follow(&self, request: Option<&Request>) {
        if self.0.borrow().request.as_ref() != request {
            run(&self.0, |inner| inner.change_to(request.cloned()));
        }
    }
}

/// Runs a step, and dispatches its action only once the borrow has ended, because the page answers
/// an action by calling [`Searcher::follow`].
fn run(shared: &RefCell<Inner>, step: impl FnOnce(&mut Inner) -> Option<Action>) {
    let action = step(&mut shared.borrow_mut());
    let dispatch = shared.borrow().dispatch.clone();
    if let Some(action) = action {
        dispatch.emit(action);
    }
}

impl Inner {
    fn change_to(&mut self, request: Option<Request>) -> Option<Action> {
        self.thread.take_if(|thread| thread.phase == Phase::Busy);
        self.request = request;
        self.pace = None;
        self.watchdog = None;
        if self.request.as_ref()?.task == Task::Move {
            self.pace = Some(self.after(PACE_MS, |inner| {
                inner.pace = None;
                inner.advance()
            }));
        }
        self.advance()
    }

    /// Takes the next step towards sending the request.
    fn advance(&mut self) -> Option<Action> {
        let request = self.request.as_ref()?;
        if self.thread.is_none() {
            self.thread = self.start();
        }
        let Some(thread) = &mut self.thread else {
            return Some(self.fail(Outage::Failed));
        };
        match thread.phase {
            Phase::Starting => self.watch(START_MS),
            Phase::Idle if self.pace.is_none() => {
                let text = serde_json::to_string(request).ok()?;
                thread.worker.post_message(&text.into()).ok()?;
                thread.phase = Phase::Busy;
                self.watch(SILENCE_MS);
            }
            Phase::Idle | Phase::Busy => {}
        }
        None
    }

    fn start(&self) -> Option<Thread> {
        // The worker's files have no hash in their names. The query keeps HTTP caches from serving
        // those of an earlier release.
        let worker = Worker::new(&format!("start-worker.js?{BUILD}")).ok()?;
        let listeners = [
            self.on(&worker, "message", Self::receive),
            self.on(&worker, "error", |inner, _| {
                Some(inner.fail(Outage::Failed))
            }),
        ];
        Some(Thread {
            worker,
            phase: Phase::Starting,
            _listeners: listeners,
        })
    }

    fn receive(&mut self, event: &Event) -> Option<Action> {
        let text = event.dyn_ref::<MessageEvent>()?.data().as_string()?;
        match serde_json::from_str(&text) {
            Ok(Message::Ready(build)) if build == BUILD => {
                self.rest();
                self.advance()
            }
            Ok(Message::Alive) => {
                self.watch(SILENCE_MS);
                None
            }
            Ok(Message::Answer(id, answer)) => {
                if answer.is_last() {
                    self.rest();
                } else {
                    self.watch(SILENCE_MS);
                }
                Some(Action::Answer(id, answer))
            }
            Ok(Message::Ready(_)) | Err(_) => Some(self.fail(Outage::OtherRelease)),
        }
    }

    fn rest(&mut self) {
        self.watchdog = None;
        if let Some(thread) = &mut self.thread {
            thread.phase = Phase::Idle;
        }
    }

    fn watch(&mut self, limit_ms: u32) {
        self.watchdog = Some(self.after(limit_ms, |inner| Some(inner.fail(Outage::Failed))));
    }

    fn fail(&mut self, outage: Outage) -> Action {
        self.thread = None;
        self.watchdog = None;
        Action::WorkerDown(outage)
    }

    fn after(&self, ms: u32, step: fn(&mut Self) -> Option<Action>) -> Timeout {
        let this = self.this.clone();
        Timeout::new(ms, move || {
            if let Some(shared) = this.upgrade() {
                run(&shared, step);
            }
        })
    }

    fn on(
        &self,
        worker: &Worker,
        name: &'static str,
        step: fn(&mut Self, &Event) -> Option<Action>,
    ) -> EventListener {
        let this = self.this.clone();
        EventListener::new(worker, name, move |event| {
            if let Some(shared) = this.upgrade() {
                run(&shared, |inner| step(inner, event));
            }
        })
    }
}
