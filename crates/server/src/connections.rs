//! Accepting connections. `axum::serve` can neither refuse one nor time out a silent one.

use std::net::SocketAddr;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{self, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tokio_io_timeout::TimeoutStream;
use tokio_util::sync::CancellationToken;
use tower::Layer;

use crate::Server;
use crate::error::Error;
use crate::limits::PATIENCE;

/// The most that a request's line and headers may have.
const HEAD_BYTES: usize = 16 * 1024;

/// Closing with a request unread resets the connection, and the client may miss the refusal.
const LINGER: Duration = Duration::from_millis(200);

/// Returns when the server is told to stop.
pub async fn accept(mut listener: TcpListener, router: Router, server: &Server) {
    let stop = &server.stop;
    while let Some((stream, peer)) = stop
        .run_until_cancelled(Listener::accept(&mut listener))
        .await
    {
        let client = (!server.limiter.limits.behind_proxy).then(|| peer.ip().into());
        match server.limiter.connect(client) {
            Ok(permit) => {
                let connection = serve(stream, peer, router.clone(), stop.clone());
                server.tasks.spawn(async move {
                    connection.await;
                    drop(permit);
                })
            }
            Err(error) => server.tasks.spawn(refuse(stream, error)),
        };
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

/// Answers without waiting for the request, so that the connection costs little.
async fn refuse(mut stream: TcpStream, error: Error) {
    let body = serde_json::to_string(&error.refusal()).unwrap_or_default();
    let answer = format!(
        "HTTP/1.1 429 Too Many Requests\r\ncontent-type: application/json\r\n\
         content-length: {}\r\nretry-after: {}\r\nconnection: close\r\n\r\n{body}",
        body.len(),
        error.retry_after().unwrap_or_default(),
    );
    // Some clients take an answer that comes before their request for a broken connection.
    _ = timeout(LINGER, stream.readable()).await;
    _ = stream.write_all(answer.as_bytes()).await;
    _ = stream.shutdown().await;
    _ = timeout(LINGER, io::copy(&mut stream, &mut io::sink())).await;
}
