//! Calls over HTTP.

use std::rc::Rc;

use gloo::net::http::{Method, Request, RequestBuilder, Response};
use inarow_match::Choice;
use inarow_protocol::{
    Handover, Host, Join, Move, NewGame, Proposal, Refusal, Seated, Snapshot, Swap,
};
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
    /// Asks how the game stands.
    Look(String),
    Move(String, Move),
    Ask(String, Wish),
}

/// What a player can ask for, other than a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wish {
    Join(Join),
    /// Free your seat.
    GiveUp,
    HandOver(Handover),
    Choose(Choice),
    Resign,
    Abandon,
    /// Offer a draw, or agree to it.
    Draw,
    /// Propose this, or agree to it.
    Agree(Proposal),
    Decline,
}

/// What has come of the call.
#[derive(Clone, Debug)]
pub enum Reply {
    /// The game with this id has been made, with a seat for this browser.
    Created(String),
    /// The answer to `Look`, and to a move.
    Game(Box<Snapshot>),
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
        Call::Look(id) => (format!("/{id}"), None),
        Call::Move(id, played) => (format!("/{id}/moves"), Some(to_json(played))),
        Call::Ask(id, wish) => {
            let (name, body) = name_and_body(wish);
            (format!("/{id}/{name}"), body)
        }
    };
    let method = match call {
        Call::Look(_) => Method::GET,
        Call::Ask(_, Wish::GiveUp | Wish::Decline) => Method::DELETE,
        _ => Method::POST,
    };
    let request = RequestBuilder::new(&format!("api/games{path}"))
        .method(method)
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
        (200, Call::Look(_) | Call::Move(..)) => read(&response).await.map(Reply::Game),
        (200 | 201, _) => read(&response).await.map(|IgnoredAny| Reply::Done),
        (408 | 429 | 500.., _) => read(&response).await.map(Reply::Delayed),
        _ => read(&response).await.map(Reply::Refused),
    }
}

fn name_and_body(wish: &Wish) -> (&'static str, Option<String>) {
    match wish {
        Wish::Join(join) => ("seats", Some(to_json(join))),
        Wish::GiveUp => ("seats", None),
        Wish::HandOver(key) => ("handover", Some(to_json(key))),
        &Wish::Choose(choice) => ("swap", Some(to_json(&Swap { choice }))),
        Wish::Resign => ("resign", None),
        Wish::Abandon => ("abandon", None),
        Wish::Draw => ("draw", None),
        Wish::Agree(Proposal::Takeback(to)) => ("takeback", Some(to_json(to))),
        Wish::Agree(Proposal::Rematch) => ("rematch", None),
        Wish::Decline => ("offer", None),
    }
}

fn within(ms: u32, request: RequestBuilder) -> RequestBuilder {
    request.abort_signal(Some(&AbortSignal::timeout_with_u32(ms)))
}

async fn read<T: DeserializeOwned>(response: &Response) -> Option<T> {
    from_json(&response.text().await.ok()?)
}
