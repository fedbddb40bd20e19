//! The game server: the socket to the live game, and the call that the state wants made.

mod call;
mod socket;
mod token;

use std::rc::Rc;

use futures_util::future::{AbortHandle, abortable};
use gloo::timers::future::TimeoutFuture;
use wasm_bindgen_futures::spawn_local;
use web_sys::js_sys::Math;
use yew::Callback;

use crate::state::{Action, Call, State};

const FIRST_PAUSE_MS: u32 = 250;
const LONGEST_PAUSE_MS: u32 = 4_000;

pub struct Server {
    dispatch: Callback<Action>,
    socket: Option<(String, Task)>,
    call: Option<(Rc<Call>, Task)>,
}

impl Server {
    pub fn new(dispatch: &Callback<Action>) -> Self {
        Self {
            dispatch: dispatch.clone(),
            socket: None,
            call: None,
        }
    }

    /// Drops what the state no longer wants, and starts what it does.
    pub fn follow(&mut self, state: &State) {
        let id = state
            .live
            .as_ref()
            .filter(|live| !live.is_removed)
            .map(|live| &live.id);
        if id != self.socket.as_ref().map(|(id, _)| id) {
            let listen = |id: &String| {
                Task::spawn(socket::listen(
                    id.clone(),
                    self.dispatch.reform(Action::Hear),
                ))
            };
            self.socket = id.map(|id| (id.clone(), listen(id)));
        }
        let made = self.call.as_ref().map(|(call, _)| Rc::as_ptr(call));
        if made != state.call.as_ref().map(Rc::as_ptr) {
            self.call = state.call.clone().map(|call| {
                let task = Task::spawn(call::make(
                    call.clone(),
                    self.dispatch.reform(Action::Reply),
                ));
                (call, task)
            });
        }
    }
}

/// Work that goes on until this is dropped.
struct Task(AbortHandle);

impl Task {
    fn spawn(work: impl Future<Output = ()> + 'static) -> Self {
        let (work, handle) = abortable(work);
        spawn_local(async { _ = work.await });
        Self(handle)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Waits longer after each failure, and by chance, so that not all come back to a server at once.
fn pause(failures: u32) -> TimeoutFuture {
    let longest = (FIRST_PAUSE_MS << failures.min(8)).min(LONGEST_PAUSE_MS);
    TimeoutFuture::new((f64::from(longest) * f64::midpoint(Math::random(), 1.0)) as u32)
}
