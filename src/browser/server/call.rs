//! Calls over HTTP.

use std::rc::Rc;

use gloo::net::http::{Method, Request, RequestBuilder, Response};
use inarow_protocol::{Host, Proposal, Seated};
use serde::de::DeserializeOwned;
use web_sys::AbortSignal;
use yew::Callback;

use super::pause;
use super::token::token;
use crate::state::{Call, News};
use crate::stored;

/// A call that has had no answer for so long has failed.
const PATIENCE_MS: u32 = 10_000;

/// Makes a call on the game `id`, and again until the server gives its last word. That is harmless
/// for every call but the one that makes a game, which is made once.
pub async fn make(call: Rc<Call>, id: String, tell: Callback<News>) {
    if matches!(*call, Call::Create(_)) {
        let news = if has_server().await == Some(true) {
            send(&call, &id).await
        } else {
            None
        };
        return tell.emit(news.unwrap_or(News::NoServer));
    }
    for failures in 0.. {
        match send(&call, &id).await {
            Some(delay @ News::Delayed(_)) => tell.emit(delay),
            Some(last_word) => return tell.emit(last_word),
            None => {}
        }
        pause(failures).await;
    }
}

async fn has_server() -> Option<bool> {
    let request = Request::get("api/server").cache(web_sys::RequestCache::NoStore);
    let response = in_time(request).send().await.ok()?;
    read(&response).await.map(|host: Host| host.live)
}

/// `None` if no answer comes, or one that is not the server's, such as a proxy's error page.
async fn send(call: &Call, id: &str) -> Option<News> {
    let on_game = |name| format!("api/games/{id}/{name}");
    let (method, path, body) = match call {
        Call::Create(game) => (Method::POST, "api/games".into(), Some(stored::write(game))),
        Call::Seat => (Method::POST, on_game("seats"), None),
        Call::Move(played) => (Method::POST, on_game("moves"), Some(stored::write(played))),
        Call::Resign => (Method::POST, on_game("resign"), None),
        Call::Agree(Proposal::Takeback(to)) => {
            (Method::POST, on_game("takeback"), Some(stored::write(to)))
        }
        Call::Agree(Proposal::Rematch) => (Method::POST, on_game("rematch"), None),
        Call::Decline => (Method::DELETE, on_game("offer"), None),
    };
    let request = RequestBuilder::new(&path)
        .method(method)
        .header("authorization", &format!("Bearer {}", token()))
        .header("content-type", "application/json");
    let response = in_time(request).body(body).ok()?.send().await.ok()?;
    match (response.status(), call) {
        (201, Call::Create(_)) => read(&response).await.map(|it: Seated| News::Created(it.id)),
        (200 | 201, _) => read(&response)
            .await
            .map(|_: serde::de::IgnoredAny| News::Done),
        (408 | 429 | 500.., _) => read(&response).await.map(News::Delayed),
        _ => read(&response).await.map(News::Refused),
    }
}

fn in_time(request: RequestBuilder) -> RequestBuilder {
    request.abort_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)))
}

async fn read<T: DeserializeOwned>(response: &Response) -> Option<T> {
    stored::read(&response.text().await.ok()?)
}
