//! Keeps one Web Worker busy with the state's request, and reports what it says.
//!
//! The worker drops a search when it is sent another, and keeps its tables. It is ended only when
//! it has failed or hangs.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use inarow_worker::{GREETING, Message, Request, Task, decode, encode};
use wasm_bindgen::JsCast;
use web_sys::js_sys::Uint8Array;
use web_sys::{Event, MessageEvent, Worker};
use yew::Callback;

use crate::state::{Action, Outage};

/// The wait before a move is asked for, so that one mark is drawn before the next appears.
const PACE_MS: u32 = 300;
/// How long a worker may take to download and start.
const START_MS: u32 = 60_000;
/// A searching worker speaks after each slice. One that is silent for this long hangs.
const SILENCE_MS: u32 = 10_000;

pub struct Searcher(Rc<RefCell<Inner>>);

struct Inner {
    dispatch: Callback<Action>,
    this: Weak<RefCell<Self>>,
    thread: Option<Thread>,
    request: Option<Rc<Request>>,
    /// Runs out when `request` is due to be sent.
    pace: Option<Timeout>,
    watchdog: Option<Timeout>,
}

struct Thread {
    worker: Worker,
    is_ready: bool,
    _listeners: [EventListener; 2],
}

impl Searcher {
    /// `worker` is one that another searcher has [released](Self::release).
    pub fn new(dispatch: Callback<Action>, worker: Option<Worker>) -> Self {
        Self(Rc::new_cyclic(|this| {
            let mut inner = Inner {
                dispatch,
                this: this.clone(),
                thread: None,
                request: None,
                pace: None,
                watchdog: None,
            };
            inner.thread = worker.map(|worker| inner.listen_to(worker, true));
            RefCell::new(inner)
        }))
    }

    /// Stops the search, and gives up the worker with its tables if it has started.
    pub fn release(&self) -> Option<Worker> {
        self.follow(None);
        let Thread {
            worker, is_ready, ..
        } = self.0.borrow_mut().thread.take()?;
        if !is_ready {
            worker.terminate();
        }
        is_ready.then_some(worker)
    }

    /// Makes `request` the worker's job, in place of any other.
    pub fn follow(&self, request: Option<&Rc<Request>>) {
        let id = |request: &Rc<Request>| request.id;
        if self.0.borrow().request.as_ref().map(id) != request.map(id) {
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
    fn change_to(&mut self, request: Option<Rc<Request>>) -> Option<Action> {
        let is_move = request
            .as_ref()
            .is_some_and(|request| matches!(request.task, Task::Move(_)));
        self.request = request;
        self.pace = is_move.then(|| {
            self.after(PACE_MS, |inner| {
                inner.pace = None;
                inner.send()
            })
        });
        self.send()
    }

    /// Tells the worker what to do now, which may be nothing. It is started when it is first needed.
    fn send(&mut self) -> Option<Action> {
        let Some(thread) = &self.thread else {
            self.request.as_ref()?;
            self.thread = self.start();
            self.watch(START_MS);
            return self.thread.is_none().then(|| self.fail(Outage::Worker));
        };
        if thread.is_ready {
            let due = self.request.as_deref().filter(|_| self.pace.is_none());
            _ = thread
                .worker
                .post_message(&Uint8Array::from(&encode(&due)[..]));
            self.watch_if_busy();
        }
        None
    }

    fn start(&self) -> Option<Thread> {
        // The worker's files have no hash in their names. The query keeps HTTP caches from serving
        // those of an earlier release.
        let worker = Worker::new(&format!("start-worker.js?{}", inarow_worker::BUILD)).ok()?;
        Some(self.listen_to(worker, false))
    }

    fn listen_to(&self, worker: Worker, is_ready: bool) -> Thread {
        let listeners = [
            self.on(&worker, "message", Self::receive),
            self.on(&worker, "error", |inner, _| {
                Some(inner.fail(Outage::Worker))
            }),
        ];
        Thread {
            worker,
            is_ready,
            _listeners: listeners,
        }
    }

    fn receive(&mut self, event: &Event) -> Option<Action> {
        let data = event.dyn_ref::<MessageEvent>()?.data();
        let thread = self.thread.as_mut()?;
        if !thread.is_ready {
            thread.is_ready = data.as_string().as_deref() == Some(GREETING);
            return if thread.is_ready {
                self.send()
            } else {
                Some(self.fail(Outage::OtherRelease))
            };
        }
        self.watch_if_busy();
        match decode(&Uint8Array::new(&data).to_vec()) {
            Some(Message::Alive) => None,
            Some(Message::Partial(id, answer)) => Some(Action::Answer(id, answer, false)),
            Some(Message::Done(id, answer)) => Some(Action::Answer(id, answer, true)),
            None => Some(self.fail(Outage::Worker)),
        }
    }

    fn watch_if_busy(&mut self) {
        self.watchdog = None;
        if self.request.is_some() {
            self.watch(SILENCE_MS);
        }
    }

    fn watch(&mut self, limit_ms: u32) {
        self.watchdog = Some(self.after(limit_ms, |inner| Some(inner.fail(Outage::Worker))));
    }

    fn fail(&mut self, outage: Outage) -> Action {
        self.thread
            .take()
            .inspect(|thread| thread.worker.terminate());
        (self.watchdog, self.pace) = (None, None);
        Action::Down(outage)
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
