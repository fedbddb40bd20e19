//! The WebSocket that pushes a game's changes.
//!
//! A browser cannot set its headers, and an address ends up in logs, so the token is the client's
//! first message. A watcher sends any text instead.

use std::time::Duration;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use inarow_protocol::{HEARTBEAT_SECONDS, Push, SILENCE_SECONDS};
use tokio::time::{Instant, interval_at, timeout};

use crate::Server;
use crate::caller::Id;
use crate::error::Error;
use crate::limits::{Client, PATIENCE};
use crate::secret::TokenHash;
use crate::visit::Visit;

const HEARTBEAT: Duration = Duration::from_secs(HEARTBEAT_SECONDS as u64);
const SILENCE: Duration = Duration::from_secs(SILENCE_SECONDS as u64);

/// A client sends only its token. The default buffer, of 128 KiB, would be most of the memory used.
const READ_BYTES: usize = 1024;

pub async fn open(
    State(server): State<Server>,
    Extension(client): Extension<Client>,
    Id(id): Id,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Error> {
    let upgrade = upgrade?
        .read_buffer_size(READ_BYTES)
        .max_frame_size(READ_BYTES)
        .max_message_size(READ_BYTES);
    // The connection's own permit ends with the upgrade, and this one takes its place.
    let permit = server.limiter.connect(Some(client))?;
    Ok(upgrade.on_upgrade(async move |mut socket| {
        let (_permit, _running) = (permit, server.tasks.token());
        let visit = serve(&mut socket, &server, &id, client);
        server.stop.run_until_cancelled(visit).await;
        _ = timeout(Duration::from_secs(1), socket.send(Message::Close(None))).await;
    }))
}

/// Returns when either side has ended it.
async fn serve(socket: &mut WebSocket, server: &Server, id: &str, client: Client) -> Option<()> {
    let Message::Text(token) = timeout(PATIENCE, socket.recv()).await.ok()??.ok()? else {
        return None;
    };
    let error = match Visit::begin(&server.rooms, id, TokenHash::of(&token)).await {
        Ok(visit) => follow(socket, visit, || server.limiter.count_calls(client, 1)).await?,
        Err(error) => error,
    };
    push(socket, &Push::Refusal(error.refusal())).await
}

/// Sends every change. Returns the reason for stopping, if the client is still there to hear it.
async fn follow(
    socket: &mut WebSocket,
    mut visit: Visit,
    count_call: impl Fn() -> Result<(), Error>,
) -> Option<Error> {
    let mut heard = Instant::now();
    let mut heartbeat = interval_at(heard + HEARTBEAT, HEARTBEAT);
    // The first round trip is measured at once, so that it is known by the first move.
    let mut pinged = Some(heard);
    socket.send(Message::Ping(Bytes::new())).await.ok()?;
    loop {
        tokio::select! {
            game = visit.next() => match game {
                Ok(game) => push(socket, &Push::Game(game.into())).await?,
                Err(error) => return Some(error),
            },
            message = socket.recv() => {
                let is_pong = matches!(message?.ok()?, Message::Pong(_));
                heard = Instant::now();
                if let Some(pinged) = pinged.take_if(|_| is_pong) {
                    visit.set_delay(heard - pinged);
                } else if let Err(error) = count_call() {
                    return Some(error);
                }
            }
            _ = heartbeat.tick() => {
                if heard.elapsed() > SILENCE {
                    return None;
                }
                // A browser answers a ping by itself, but does not show it to the page.
                socket.send(Message::Ping(Bytes::new())).await.ok()?;
                socket.send(Message::text("")).await.ok()?;
                pinged = Some(Instant::now());
            }
        }
    }
}

async fn push(socket: &mut WebSocket, push: &Push) -> Option<()> {
    let json = serde_json::to_string(push).ok()?;
    socket.send(Message::text(json)).await.ok()
}
