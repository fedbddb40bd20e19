//! Keeps one Web Worker busy with the state's request, and reports what it says.
//!
//! The worker drops a search when it is sent another, and keeps its tables. It is ended only when
//! it has failed or hangs.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use inarow_worker::{Answer, BUILD, Message, Request, Task, decode, encode};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::Uint8Array;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

/// The wait before a move is asked for, so that one mark is drawn before the next appears.
const PACE_MS: u32 = 300;
/// How long a worker may take to download and start.
const START_MS: u32 = 60_000;
/// A searching worker speaks after each slice. One that is silent for this long hangs.
const SILENCE_MS: u32 = 10_000;

/// What the searcher needs to be told through [`Searcher::take`].
pub enum Event {
    Heard(JsValue),
    PaceIsOver,
    VisibilityChanged,
    Failed,
}

/// What comes of the worker.
pub enum Report {
    /// An answer to the request with this id, and whether it is the last.
    Answer(u32, Box<Answer>, bool),
    Down(Outage),
}

/// Why there is no worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    /// It could not start, or it died.
    Failed,
    /// The host now has another release than this page.
    OtherRelease,
}

#[derive(Default)]
pub struct Searcher {
    on_event: Callback<Event>,
    worker: Option<(Worker, [EventListener; 3])>,
    is_ready: bool,
    request: Option<Rc<Request>>,
    /// Runs out when `request` is due to be sent.
    pace: Option<Timeout>,
    watchdog: Option<Timeout>,
}

impl Searcher {
    pub fn new(on_event: Callback<Event>) -> Self {
        Self {
            on_event,
            ..Self::default()
        }
    }

    /// Makes `request` the worker's job, in place of any other.
    pub fn follow(&mut self, request: Option<&Rc<Request>>) {
        if self.request.as_ref().map(|it| it.id) != request.map(|it| it.id) {
            let is_move =
                request.is_some_and(|it| matches!(it.task, Task::Move(_) | Task::Swap2Side));
            self.pace = is_move.then(|| self.after(PACE_MS, Event::PaceIsOver));
            self.request = request.cloned();
            self.send();
        }
    }

    pub fn take(&mut self, event: Event) -> Option<Report> {
        match event {
            Event::PaceIsOver => self.pace = None,
            Event::VisibilityChanged if self.is_pondering() => {}
            Event::VisibilityChanged => return None,
            Event::Failed => return Some(self.fail(Outage::Failed)),
            Event::Heard(data) if self.is_ready => return self.receive(&data),
            Event::Heard(build) if build == BUILD => self.is_ready = true,
            Event::Heard(_) => return Some(self.fail(Outage::OtherRelease)),
        }
        self.send();
        None
    }

    /// Tells the worker what to do now, which may be nothing. It is started when it is first needed.
    fn send(&mut self) {
        match &self.worker {
            None if self.request.is_some() => self.start(),
            Some((worker, _)) if self.is_ready => {
                _ = worker.post_message(&Uint8Array::from(&encode(&self.due())[..]));
                self.watch();
            }
            _ => {}
        }
    }

    /// The request, unless it must wait. A hidden tab does not ponder.
    fn due(&self) -> Option<&Request> {
        let must_wait = self.pace.is_some() || self.is_pondering() && document().hidden();
        self.request.as_deref().filter(|_| !must_wait)
    }

    fn is_pondering(&self) -> bool {
        (self.request.as_ref()).is_some_and(|it| it.task == Task::Ponder)
    }

    fn start(&mut self) {
        // The worker's files have no hash in their names. The query keeps HTTP caches from serving
        // those of an earlier release.
        let Ok(worker) = Worker::new(&format!("start-worker.js?{BUILD}")) else {
            return self.on_event.emit(Event::Failed);
        };
        let [message, error] = ["message", "error"].map(|name| {
            let on_event = self.on_event.clone();
            EventListener::new(&worker, name, move |event| {
                let data = event.dyn_ref().map(MessageEvent::data);
                on_event.emit(data.map_or(Event::Failed, Event::Heard));
            })
        });
        let on_change = self.on_event.reform(|()| Event::VisibilityChanged);
        let visibility =
            EventListener::new(&document(), "visibilitychange", move |_| on_change.emit(()));
        self.worker = Some((worker, [message, error, visibility]));
        self.watchdog = Some(self.after(START_MS, Event::Failed));
    }

    fn receive(&mut self, data: &JsValue) -> Option<Report> {
        self.watch();
        match decode(&Uint8Array::new(data).to_vec()) {
            Some(Message::Alive) => None,
            Some(Message::Partial(id, answer)) => Some(Report::Answer(id, answer.into(), false)),
            Some(Message::Done(id, answer)) => Some(Report::Answer(id, answer.into(), true)),
            None => Some(self.fail(Outage::Failed)),
        }
    }

    fn watch(&mut self) {
        let is_busy = self.due().is_some();
        self.watchdog = is_busy.then(|| self.after(SILENCE_MS, Event::Failed));
    }

    fn fail(&mut self, outage: Outage) -> Report {
        self.worker
            .iter()
            .for_each(|(worker, _)| worker.terminate());
        *self = Self::new(self.on_event.clone());
        Report::Down(outage)
    }

    fn after(&self, ms: u32, event: Event) -> Timeout {
        let on_event = self.on_event.clone();
        Timeout::new(ms, move || on_event.emit(event))
    }
}
