//! The calls under `api/`.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, DefaultBodyLimit, FromRequest, FromRequestParts, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{delete, get, post};
use axum::{Extension, Json, Router};
use inarow_protocol::{Host, Move, NewGame, Seated, Snapshot, Takeback};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::timeout;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::error::Error;
use crate::game::LiveGame;
use crate::limits::{BODY_BYTES, Client, PATIENCE};
use crate::rooms::Turn;
use crate::secret::{Token, TokenHash, new_id};
use crate::{Server, socket};

pub fn router(server: Server) -> Router {
    let wrong_method = || async {
        let message = "this call takes another method".to_owned();
        Error::Malformed(StatusCode::METHOD_NOT_ALLOWED, message)
    };
    let no_store = HeaderValue::from_static("no-store");
    Router::new()
        .route("/server", get(|| async { Json(Host { live: true }) }))
        .route("/health", get(health))
        .route("/games", post(create))
        .route("/games/{id}", get(show))
        .route("/games/{id}/seats", post(seat))
        .route("/games/{id}/moves", post(play))
        .route("/games/{id}/resign", post(resign))
        .route("/games/{id}/takeback", post(take_back))
        .route("/games/{id}/rematch", post(rematch))
        .route("/games/{id}/offer", delete(decline))
        .route("/sockets/{id}", get(socket::open))
        .method_not_allowed_fallback(wrong_method)
        .fallback(|| async { Error::NoSuchCall })
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(middleware::from_fn_with_state(server.clone(), admit))
        .layer(SetResponseHeaderLayer::overriding(
            header::CACHE_CONTROL,
            no_store,
        ))
        .with_state(server)
}

/// Applies the limits that every call has, and tells the handlers who is calling.
async fn admit(
    State(server): State<Server>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Result<Response, Error> {
    let client = server.limiter.client(peer, request.headers());
    server.limiter.count_call(client)?;
    if axum::body::HttpBody::size_hint(request.body()).lower() > BODY_BYTES as u64 {
        return Err(Error::BodyTooLarge);
    }
    request.extensions_mut().insert(client);
    let (method, path) = (request.method().clone(), request.uri().path().to_owned());
    let response = timeout(PATIENCE, next.run(request)).await;
    let response = response.map_err(|_| Error::TimedOut)?;
    tracing::debug!(%method, path, status = response.status().as_u16());
    Ok(response)
}

/// A JSON body, which is refused in this server's own form.
#[derive(FromRequest)]
#[from_request(via(Json), rejection(Error))]
struct Body<T>(T);

#[derive(Deserialize, FromRequestParts)]
#[from_request(via(axum::extract::Path), rejection(Error))]
pub struct Id(pub String);

/// Someone who has a seat in the game of the path.
struct Caller {
    server: Server,
    id: String,
    token: TokenHash,
}

impl FromRequestParts<Server> for Caller {
    type Rejection = Error;

    async fn from_request_parts(
        parts: &mut axum::http::request::Parts,
        server: &Server,
    ) -> Result<Self, Error> {
        let Id(id) = Id::from_request_parts(parts, server).await?;
        let token = Token::from_request_parts(parts, server).await?.hash();
        let server = server.clone();
        Ok(Self { server, id, token })
    }
}

impl Caller {
    async fn turn(&self) -> Result<(Turn, u8), Error> {
        let turn = self.server.rooms.turn(&self.id).await?;
        let player = turn.game.player_of(&self.token).ok_or(Error::WrongToken)?;
        Ok((turn, player))
    }

    async fn change(self, change: impl FnOnce(&mut LiveGame, u8) -> Result<(), Error>) -> Answer {
        let (mut turn, player) = self.turn().await?;
        change(&mut turn.game, player)?;
        turn.finish(Some(self.token)).await.map(Json)
    }
}

type Answer = Result<Json<Snapshot>, Error>;
type Created = Result<(StatusCode, Json<Seated>), Error>;

fn seated(id: String, player: u8, token: Token) -> (StatusCode, Json<Seated>) {
    let token = token.reveal();
    (StatusCode::CREATED, Json(Seated { id, player, token }))
}

async fn health(State(server): State<Server>) -> Result<Json<Value>, Error> {
    server.rooms.database.check_health().await?;
    Ok(Json(json!({ "status": "ok" })))
}

async fn create(
    State(server): State<Server>,
    Extension(client): Extension<Client>,
    own: Option<Token>,
    Body(call): Body<NewGame>,
) -> Created {
    let (id, token) = (new_id(), Token::for_seat(own)?);
    let (game, player) = LiveGame::new(&call, token.hash())?;
    server.limiter.count_game(client)?;
    server.rooms.database.insert(&id, &game).await?;
    Ok(seated(id, player, token))
}

async fn show(State(server): State<Server>, Id(id): Id, token: Option<Token>) -> Answer {
    let turn = server.rooms.turn(&id).await?;
    turn.finish(token.map(|it| it.hash())).await.map(Json)
}

async fn seat(State(server): State<Server>, Id(id): Id, own: Option<Token>) -> Created {
    let (token, mut turn) = (Token::for_seat(own)?, server.rooms.turn(&id).await?);
    let player = turn.game.seat(token.hash())?;
    turn.finish(None).await?;
    Ok(seated(id, player, token))
}

async fn play(caller: Caller, Body(call): Body<Move>) -> Answer {
    caller.change(|game, player| game.play(player, &call)).await
}

async fn resign(caller: Caller) -> Answer {
    caller.change(LiveGame::resign).await
}

async fn take_back(caller: Caller, Body(call): Body<Takeback>) -> Answer {
    let change = |game: &mut LiveGame, player| game.take_back(player, call);
    caller.change(change).await
}

async fn decline(caller: Caller) -> Answer {
    let (mut turn, _) = caller.turn().await?;
    turn.game.decline();
    turn.finish(Some(caller.token)).await.map(Json)
}

/// The rematch is stored first. If the game before then fails to name it, it is merely left idle.
async fn rematch(caller: Caller, Extension(client): Extension<Client>) -> Answer {
    let ((mut turn, player), id) = (caller.turn().await?, new_id());
    if let Some(next) = turn.game.rematch(player, &id)? {
        caller.server.limiter.count_game(client)?;
        caller.server.rooms.database.insert(&id, &next).await?;
    }
    turn.finish(Some(caller.token)).await.map(Json)
}
