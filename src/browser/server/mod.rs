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

pub use call::{Call, Reply, Wish};
pub use socket::News;
pub use token::secret;

const FIRST_PAUSE_MS: u32 = 250;
const LONGEST_PAUSE_MS: u32 = 4_000;

pub struct Server {
    on_news: Callback<News>,
    on_reply: Callback<Reply>,
    socket: Option<(String, Task)>,
    call: Option<(Rc<Call>, Task)>,
}

impl Server {
    pub fn new(on_news: Callback<News>, on_reply: Callback<Reply>) -> Self {
        Self {
            on_news,
            on_reply,
            socket: None,
            call: None,
        }
    }

    /// Listens to the game with this id and makes this call, in place of any others.
    pub fn follow(&mut self, id: Option<&str>, call: Option<&Rc<Call>>) {
        if id != self.socket.as_ref().map(|(id, _)| id.as_str()) {
            let listen = |id: &str| Task::spawn(socket::listen(id.into(), self.on_news.clone()));
            self.socket = id.map(|id| (id.into(), listen(id)));
        }
        if call.map(Rc::as_ptr) != self.call.as_ref().map(|(call, _)| Rc::as_ptr(call)) {
            let make =
                |call: &Rc<Call>| Task::spawn(call::make(call.clone(), self.on_reply.clone()));
            self.call = call.map(|call| (call.clone(), make(call)));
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
