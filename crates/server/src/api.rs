//! The calls under `api/`.

use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::routing::{delete, get, post};
use axum::{Extension, Json, Router};
use inarow::Player;
use inarow_protocol::{Host, Move, NewGame, Seated, Snapshot, Takeback};
use serde::Deserialize;
use serde_json::{Value, json};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::error::Error;
use crate::game::LiveGame;
use crate::limits::{BODY_BYTES, Client, LINK_BYTES_PER_CALL};
use crate::rooms::Locked;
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
        .layer(SetResponseHeaderLayer::overriding(
            header::CACHE_CONTROL,
            no_store,
        ))
        .with_state(server)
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
    client: Client,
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
        let client = *parts.extensions.get().ok_or(Error::NoSuchCall)?;
        Ok(Self {
            server: server.clone(),
            client,
            id,
            token,
        })
    }
}

impl Caller {
    async fn lock(&self) -> Result<(Locked, Player), Error> {
        let locked = self.server.rooms.lock(&self.id).await?;
        let player = locked
            .game
            .player_of(&self.token)
            .ok_or(Error::WrongToken)?;
        // The referee replays the game, which takes as long as its link is.
        let calls = locked.game.link_bytes() / LINK_BYTES_PER_CALL;
        (0..calls).try_for_each(|_| self.server.limiter.count_call(self.client))?;
        Ok((locked, player))
    }

    async fn change(
        self,
        change: impl FnOnce(&mut LiveGame, Player) -> Result<(), Error>,
    ) -> Answer {
        let (mut locked, player) = self.lock().await?;
        change(&mut locked.game, player)?;
        locked.finish(Some(self.token)).await.map(Json)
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
    server.limiter.count_game(client)?;
    let (game, player) = LiveGame::new(&call, token.hash())?;
    server.rooms.database.insert(&id, &game).await?;
    Ok(seated(id, player, token))
}

async fn show(State(server): State<Server>, Id(id): Id, token: Option<Token>) -> Answer {
    let locked = server.rooms.lock(&id).await?;
    locked.finish(token.map(|it| it.hash())).await.map(Json)
}

async fn seat(State(server): State<Server>, Id(id): Id, own: Option<Token>) -> Created {
    let (token, mut locked) = (Token::for_seat(own)?, server.rooms.lock(&id).await?);
    let player = locked.game.seat(token.hash())?;
    locked.finish(None).await?;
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
    let (mut locked, _) = caller.lock().await?;
    locked.game.decline();
    locked.finish(Some(caller.token)).await.map(Json)
}

/// The rematch is stored first. If the game before then fails to name it, it is merely left idle.
async fn rematch(caller: Caller) -> Answer {
    let ((mut locked, player), id) = (caller.lock().await?, new_id());
    if let Some(next) = locked.game.rematch(player, &id)? {
        caller.server.limiter.count_game(caller.client)?;
        caller.server.rooms.database.insert(&id, &next).await?;
    }
    locked.finish(Some(caller.token)).await.map(Json)
}
