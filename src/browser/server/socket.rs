//! The WebSocket on which the server pushes a game.

use std::pin::pin;

use futures_channel::mpsc;
use futures_util::future::{Either, select};
use futures_util::{SinkExt, StreamExt};
use gloo::events::EventListener;
use gloo::net::websocket::Message;
use gloo::net::websocket::futures::WebSocket;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, window};
use inarow_protocol::{Push, SILENCE_SECONDS, Snapshot, code};
use web_sys::Url;
use yew::Callback;

use super::pause;
use super::token::token;
use crate::browser::from_json;

/// What comes of the socket.
#[derive(Clone, Debug)]
pub enum News {
    /// Another socket takes over, whose first game may be behind that of the last.
    Opened,
    Game(Box<Snapshot>),
    /// It has failed, and will be opened again.
    Lost,
    NoSuchGame,
}

/// Passes on what the server says of a game, over one socket after another.
pub async fn listen(id: String, tell: Callback<News>) {
    // A socket that has slept or changed networks may be dead without knowing it.
    let (wake, mut woken) = mpsc::unbounded();
    let on_wake = move |_: &_| {
        if !document().hidden() {
            _ = wake.unbounded_send(());
        }
    };
    let _listeners = [
        EventListener::new(&window(), "online", on_wake.clone()),
        EventListener::new(&document(), "visibilitychange", on_wake),
    ];
    let mut failures = 0;
    loop {
        let until_next_try = async {
            relay(&id, &tell, &mut failures).await;
            tell.emit(News::Lost);
            failures += 1;
            pause(failures).await;
        };
        select(pin!(until_next_try), woken.next()).await;
    }
}

/// Returns once the socket has closed or fallen silent.
async fn relay(id: &str, tell: &Callback<News>, failures: &mut u32) -> Option<()> {
    let page = window().location().href().ok()?;
    let url = Url::new_with_base(&format!("api/sockets/{id}"), &page).ok()?;
    let mut socket = WebSocket::open(&url.href().replacen("http", "ws", 1)).ok()?;
    tell.emit(News::Opened);
    in_time(socket.send(Message::Text(token()))).await?.ok()?;
    while let Message::Text(text) = in_time(socket.next()).await??.ok()? {
        match from_json(&text) {
            Some(Push::Game(game)) => {
                *failures = 0;
                tell.emit(News::Game(game));
            }
            Some(Push::Refusal(it)) if it.code == code::NOT_FOUND => tell.emit(News::NoSuchGame),
            Some(Push::Refusal(_)) | None => {}
        }
    }
    None
}

async fn in_time<T>(work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), TimeoutFuture::new(SILENCE_SECONDS * 1000)).await {
        Either::Left((done, _)) => Some(done),
        Either::Right(_) => None,
    }
}
