//! The program as a child process on loopback, and its clients. The benchmark uses this too.

use std::path::Path;
use std::process::Stdio;

use futures_util::{SinkExt, StreamExt};
use inarow_protocol::{Push, Seated, Snapshot};
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::net::TcpStream;
use tokio::process::{Child, ChildStderr, Command};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

/// One address makes all the load.
pub const NO_LIMITS: [&str; 3] = [
    "--calls-per-second=10000000",
    "--games-per-hour=10000000",
    "--connections-per-address=10000000",
];

pub struct Running {
    pub child: Child,
    pub log: Lines<BufReader<ChildStderr>>,
    pub api: Api,
}

impl Running {
    pub async fn start(folder: &Path, flags: &[&str], log_level: &str) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_inarow-server"))
            .args(["--listen", "127.0.0.1:0", "--data"])
            .arg(folder.join("games.db"))
            .args(flags)
            .env("RUST_LOG", log_level)
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let mut log = BufReader::new(child.stderr.take().unwrap()).lines();
        let address = loop {
            let line = log.next_line().await.unwrap().expect("the server stopped");
            if let Some((_, address)) = line.split_once("listening on http://") {
                break address.to_owned();
            }
        };
        let api = Api {
            address,
            http: reqwest::Client::builder().no_proxy().build().unwrap(),
        };
        Self { child, log, api }
    }
}

#[derive(Clone)]
pub struct Api {
    pub address: String,
    pub http: reqwest::Client,
}

impl Api {
    pub fn url(&self, path: &str) -> String {
        format!("http://{}/api/{path}", self.address)
    }

    /// Makes a game for two, and takes both seats.
    pub async fn table(&self, link: &str) -> reqwest::Result<[Seated; 2]> {
        let create = self.http.post(self.url("games"));
        let first: Seated = answer(create.json(&json!({ "link": link }))).await?;
        let join = self
            .http
            .post(self.url(&format!("games/{}/seats", first.id)));
        Ok([first, answer(join).await?])
    }

    pub async fn show(&self, id: &str) -> Snapshot {
        let call = self.http.get(self.url(&format!("games/{id}")));
        answer(call).await.unwrap()
    }

    pub async fn play(&self, seat: &Seated, ply: usize, name: &str) -> reqwest::Result<IgnoredAny> {
        let body = json!({ "ply": ply, "move": name });
        self.call(seat, "moves", &body).await
    }

    pub async fn call(
        &self,
        seat: &Seated,
        name: &str,
        body: &Value,
    ) -> reqwest::Result<IgnoredAny> {
        let url = self.url(&format!("games/{}/{name}", seat.id));
        answer(self.http.post(url).bearer_auth(&seat.token).json(body)).await
    }

    pub async fn socket(&self, id: &str, token: &str) -> Result<Socket, tungstenite::Error> {
        let url = format!("ws://{}/api/sockets/{id}", self.address);
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (mut socket, _) = connect_async_with_config(url, Some(config), true).await?;
        socket.send(Message::text(token)).await?;
        Ok(Socket(socket))
    }
}

async fn answer<T: serde::de::DeserializeOwned>(
    call: reqwest::RequestBuilder,
) -> reqwest::Result<T> {
    call.send().await?.error_for_status()?.json().await
}

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    /// The next message that is no heartbeat, or `None` once the socket has closed.
    pub async fn next(&mut self) -> Option<Push> {
        loop {
            if let Message::Text(text) = self.0.next().await?.ok()?
                && !text.is_empty()
            {
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }
}
