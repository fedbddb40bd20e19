use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::ConnectInfo;
use axum::http::{HeaderMap, Request};
use clap::Parser;
use inarow_server::{Options, Server, StartError};
use serde_json::{Value, json};
use tempfile::TempDir;
use tower::ServiceExt;

#[derive(Clone)]
pub struct Client {
    router: Router,
    pub address: &'static str,
    pub headers: Vec<(&'static str, String)>,
    pub folder: Arc<TempDir>,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Value,
}

/// A game with a client for each seat.
pub struct Table {
    pub path: String,
    pub players: Vec<Client>,
}

impl Client {
    pub fn new(flags: &[&str]) -> Self {
        Self::open(TempDir::new().unwrap().into(), flags).unwrap()
    }

    pub fn open(folder: Arc<TempDir>, flags: &[&str]) -> Result<Self, StartError> {
        let data = folder.path().join("games.db");
        let arguments = [&["inarow-server", "--data", data.to_str().unwrap()], flags].concat();
        Ok(Self {
            router: Server::open(&Options::parse_from(arguments))?.router(),
            address: "192.0.2.1:1000",
            headers: vec![("content-type", "application/json".into())],
            folder,
        })
    }

    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.retain(|(other, _)| *other != name);
        client.headers.push((name, value.into()));
        client
    }

    pub fn with_token(&self, token: &str) -> Self {
        self.with("authorization", &format!("Bearer {token}"))
    }

    pub async fn send(&self, method: &str, path: &str, body: impl Into<Body>) -> Answer {
        let peer: SocketAddr = self.address.parse().unwrap();
        let mut request = Request::builder().method(method).uri(path);
        for (name, value) in &self.headers {
            request = request.header(*name, value.as_bytes());
        }
        let request = request.extension(ConnectInfo(peer)).body(body.into());
        let response = self.router.clone().oneshot(request.unwrap()).await;
        let (head, body) = response.unwrap().into_parts();
        let body = to_bytes(body, usize::MAX).await.unwrap();
        Answer {
            status: head.status.as_u16(),
            headers: head.headers,
            body: serde_json::from_slice(&body).unwrap_or_default(),
        }
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.send("GET", path, ()).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        self.send("POST", path, body.to_string()).await
    }

    pub async fn create(&self, link: &str) -> Answer {
        self.post("/api/games", json!({ "link": link })).await
    }

    /// Makes a game and takes all its seats.
    pub async fn table(&self, link: &str) -> Table {
        let mut seated = self.create(link).await;
        let path = format!("/api/games/{}", seated.text("id"));
        let mut players = Vec::new();
        while seated.status == 201 {
            assert_eq!(seated.body["player"], players.len() + 1);
            players.push(self.with_token(seated.text("token")));
            seated = self.send("POST", &format!("{path}/seats"), ()).await;
        }
        seated.assert_refused(409, "SEATS_TAKEN");
        Table { path, players }
    }
}

impl Table {
    pub async fn call(&self, player: usize, name: &str, body: Value) -> Answer {
        let path = format!("{}/{name}", self.path);
        self.players[player - 1].post(&path, body).await
    }

    pub async fn play(&self, player: usize, ply: usize, name: &str) -> Answer {
        let body = json!({ "ply": ply, "move": name });
        self.call(player, "moves", body).await
    }

    /// A call that has no body.
    pub async fn ask(&self, player: usize, name: &str) -> Answer {
        self.send(player, "POST", name).await
    }

    pub async fn send(&self, player: usize, method: &str, name: &str) -> Answer {
        let path = format!("{}/{name}", self.path);
        self.players[player - 1].send(method, &path, ()).await
    }

    /// Plays a move for each of these players, from this ply on.
    pub async fn play_all(&self, ply: usize, moves: &[(usize, &str)]) {
        for (ply, &(player, name)) in (ply..).zip(moves) {
            let answer = self.play(player, ply, name).await;
            assert_eq!(answer.status, 200, "{}", answer.body);
        }
    }

    /// The same table, from a server that has been stopped and started again.
    pub fn restarted(self) -> Self {
        self.stop()()
    }

    /// Stops the server, and returns what starts it again.
    pub fn stop(self) -> impl FnOnce() -> Self {
        let Self { path, players } = self;
        let folder = players[0].folder.clone();
        let headers: Vec<_> = players.into_iter().map(|it| it.headers).collect();
        move || {
            let client = Client::open(folder, &[]).unwrap();
            let player = |headers| Client {
                headers,
                ..client.clone()
            };
            let players = headers.into_iter().map(player).collect();
            Self { path, players }
        }
    }

    pub async fn show(&self) -> Answer {
        self.players[0].get(&self.path).await
    }
}

impl Answer {
    pub fn text(&self, field: &str) -> &str {
        let text = self.body[field].as_str();
        text.unwrap_or_else(|| panic!("no {field} in {}", self.body))
    }

    pub fn moves(&self) -> &str {
        let moves = self.text("link").split_once("moves=");
        moves.map_or("", |(_, moves)| moves)
    }

    /// The call was answered with a game that has these fields.
    #[track_caller]
    #[expect(clippy::needless_pass_by_value, reason = "it is always a `json!`")]
    pub fn assert_has(&self, fields: Value) {
        assert!(self.status < 300, "{}", self.body);
        for (field, value) in fields.as_object().unwrap() {
            assert_eq!(
                self.body.get(field),
                Some(value),
                "{field} in {}",
                self.body
            );
        }
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, code: &str) {
        assert_eq!((self.status, self.text("code")), (status, code));
        assert!(!self.text("message").is_empty());
    }
}
