//! Accepting connections. `axum::serve` can neither refuse one nor time out a silent one.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::body::to_bytes;
use axum::extract::{ConnectInfo, Request};
use axum::http::header::{AUTHORIZATION, CONNECTION};
use axum::middleware::{Next, from_fn};
use axum::response::IntoResponse;
use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_io_timeout::TimeoutStream;
use tokio_util::sync::CancellationToken;
use tower::Layer;

use crate::Server;
use crate::error::Error;
use crate::limits::{BODY_BYTES, PATIENCE, SPARE_CONNECTIONS};

/// The most that a request's line and headers may have.
const HEAD_BYTES: usize = 16 * 1024;

/// Returns when the server is told to stop.
pub async fn accept(mut listener: TcpListener, router: Router, server: &Server) {
    let stop = &server.stop;
    let spare_router = router.clone().layer(from_fn(past_limit));
    let spares = Arc::new(Semaphore::new(SPARE_CONNECTIONS));
    while let Some((stream, peer)) = stop
        .run_until_cancelled(Listener::accept(&mut listener))
        .await
    {
        let client = (!server.limiter.limits.behind_proxy).then(|| peer.ip().into());
        if let Ok(permit) = server.limiter.connect(client) {
            let connection = serve(stream, peer, router.clone(), stop.clone());
            server.tasks.spawn(async move {
                connection.await;
                drop(permit);
            });
        } else if let Ok(permit) = spares.clone().try_acquire_owned() {
            let connection = serve(stream, peer, spare_router.clone(), stop.clone());
            server.tasks.spawn(async move {
                _ = timeout(PATIENCE, connection).await;
                drop(permit);
            });
        }
    }
}

async fn serve(stream: TcpStream, peer: SocketAddr, router: Router, stop: CancellationToken) {
    // Otherwise a push could wait for the acknowledgement of the one before.
    _ = stream.set_nodelay(true);
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(PATIENCE));
    let service = TowerToHyperService::new(Extension(ConnectInfo(peer)).layer(router));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(HEAD_BYTES)
        .serve_connection(TokioIo::new(Box::pin(stream)), service)
        .with_upgrades();
    let mut connection = std::pin::pin!(connection);
    if stop.run_until_cancelled(&mut connection).await.is_none() {
        connection.as_mut().graceful_shutdown();
        _ = connection.await;
    }
}

/// Answers the one request of a connection past a limit. A player's call is served, since their
/// clock may be running, and any other is refused.
async fn past_limit(request: Request, next: Next) -> impl IntoResponse {
    let answer = if request.headers().contains_key(AUTHORIZATION) {
        Ok(next.run(request).await)
    } else {
        // Closing with a request unread resets the connection, and the client may miss the refusal.
        _ = to_bytes(request.into_body(), BODY_BYTES).await;
        Err(Error::TooManyConnections)
    };
    ([(CONNECTION, "close")], answer)
}
