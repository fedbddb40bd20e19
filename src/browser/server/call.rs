//! Calls over HTTP.

use std::rc::Rc;

use gloo::net::http::{Method, Request, RequestBuilder, Response};
use inarow_protocol::{Host, Move, NewGame, Proposal, Refusal, Seated};
use serde::de::{DeserializeOwned, IgnoredAny};
use web_sys::{AbortSignal, RequestCache};
use yew::Callback;

use super::pause;
use super::token::token;
use crate::browser::{from_json, to_json};

/// How long a call waits for its answer. The first wait is short, so that a player soon learns of
/// trouble.
const FIRST_WAIT_MS: u32 = 4_000;
const WAIT_MS: u32 = 15_000;

/// Each but the first names its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    Create(NewGame),
    Seat(String),
    Move(String, Move),
    Ask(String, Wish),
}

/// What a player can ask for, other than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Resign,
    /// Propose this, or agree to it.
    Agree(Proposal),
    Decline,
}

/// What has come of the call.
#[derive(Clone, Debug)]
pub enum Reply {
    /// The game with this id has been made, with this browser as its first player.
    Created(String),
    Done,
    Refused(Refusal),
    /// The host is a static one.
    NoServer,
    /// After these two, any call but `Create` is made again.
    Unanswered,
    Delayed(Refusal),
}

/// Makes a call, and again until the server has its last word. A game is asked for only once.
pub async fn make(call: Rc<Call>, tell: Callback<Reply>) {
    if matches!(*call, Call::Create(_)) {
        let reply = match has_server().await {
            Some(true) => send(&call, WAIT_MS).await,
            Some(false) => Some(Reply::NoServer),
            None => None,
        };
        return tell.emit(reply.unwrap_or(Reply::Unanswered));
    }
    for failures in 0.. {
        let wait = if failures == 0 {
            FIRST_WAIT_MS
        } else {
            WAIT_MS
        };
        match send(&call, wait).await.unwrap_or(Reply::Unanswered) {
            trouble @ (Reply::Unanswered | Reply::Delayed(_)) => tell.emit(trouble),
            last_word => return tell.emit(last_word),
        }
        pause(failures).await;
    }
}

/// `None` if the host, or the server behind it, does not answer.
async fn has_server() -> Option<bool> {
    let request = Request::get("api/server").cache(RequestCache::NoStore);
    let response = within(WAIT_MS, request).send().await.ok()?;
    let host: Option<Host> = read(&response).await;
    (response.status() < 429).then(|| host.is_some_and(|host| host.live))
}

/// `None` if no answer comes, or one that is not the server's, such as a proxy's error page.
async fn send(call: &Call, wait_ms: u32) -> Option<Reply> {
    let (path, body) = match call {
        Call::Create(game) => (String::new(), Some(to_json(game))),
        Call::Seat(id) => (format!("/{id}/seats"), None),
        Call::Move(id, played) => (format!("/{id}/moves"), Some(to_json(played))),
        Call::Ask(id, Wish::Resign) => (format!("/{id}/resign"), None),
        Call::Ask(id, Wish::Agree(Proposal::Takeback(to))) => {
            (format!("/{id}/takeback"), Some(to_json(to)))
        }
        Call::Ask(id, Wish::Agree(Proposal::Rematch)) => (format!("/{id}/rematch"), None),
        Call::Ask(id, Wish::Decline) => (format!("/{id}/offer"), None),
    };
    let declines = matches!(call, Call::Ask(_, Wish::Decline));
    let request = RequestBuilder::new(&format!("api/games{path}"))
        .method(if declines {
            Method::DELETE
        } else {
            Method::POST
        })
        .header("authorization", &format!("Bearer {}", token()))
        .header("content-type", "application/json");
    let response = within(wait_ms, request)
        .body(body)
        .ok()?
        .send()
        .await
        .ok()?;
    match (response.status(), call) {
        (201, Call::Create(_)) => read(&response)
            .await
            .map(|it: Seated| Reply::Created(it.id)),
        (200 | 201, _) => read(&response).await.map(|IgnoredAny| Reply::Done),
        (408 | 429 | 500.., _) => read(&response).await.map(Reply::Delayed),
        _ => read(&response).await.map(Reply::Refused),
    }
}

fn within(ms: u32, request: RequestBuilder) -> RequestBuilder {
    request.abort_signal(Some(&AbortSignal::timeout_with_u32(ms)))
}

async fn read<T: DeserializeOwned>(response: &Response) -> Option<T> {
    from_json(&response.text().await.ok()?)
}
