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
use crate::limits::{BODY_BYTES, Client};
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
        let calls = locked.game.extra_calls();
        self.server.limiter.count_calls(self.client, calls)?;
        Ok((locked, player))
    }

    /// The job keeps the lock even if the call is dropped, so one game never takes two threads.
    async fn referee<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut LiveGame, Player) -> Result<T, Error> + Send + 'static,
    ) -> Result<(T, Locked), Error> {
        let (mut locked, player) = self.lock().await?;
        let job = move || Ok((change(&mut locked.game, player)?, locked));
        self.server.referee.run(self.client, job).await
    }

    async fn change(
        self,
        change: impl FnOnce(&mut LiveGame, Player) -> Result<(), Error> + Send + 'static,
    ) -> Answer {
        let ((), locked) = self.referee(change).await?;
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
    let maker = token.hash();
    let new_game = move || LiveGame::new(&call, maker);
    let (game, player) = server.referee.run(client, new_game).await?;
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
    let change = move |game: &mut LiveGame, player| game.play(player, &call);
    caller.change(change).await
}

async fn resign(caller: Caller) -> Answer {
    caller.change(LiveGame::resign).await
}

async fn take_back(caller: Caller, Body(call): Body<Takeback>) -> Answer {
    let change = move |game: &mut LiveGame, player| game.take_back(player, call);
    caller.change(change).await
}

async fn decline(caller: Caller) -> Answer {
    let (mut locked, _) = caller.lock().await?;
    locked.game.decline();
    locked.finish(Some(caller.token)).await.map(Json)
}

/// The rematch is stored first. If the game before then fails to name it, it is merely left idle.
async fn rematch(caller: Caller) -> Answer {
    let id = new_id();
    let change = |game: &mut LiveGame, player| Ok(game.rematch(player, &id)?.map(|it| (id, it)));
    let (next, locked) = caller.referee(change).await?;
    if let Some((id, next)) = next {
        caller.server.limiter.count_game(caller.client)?;
        caller.server.rooms.database.insert(&id, &next).await?;
    }
    locked.finish(Some(caller.token)).await.map(Json)
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;
    use std::sync::mpsc;

    use clap::Parser;
    use futures_util::FutureExt;
    use tokio::sync::oneshot;

    use super::*;
    use crate::Options;

    async fn maker(server: &Server) -> Caller {
        let (server, client) = (server.clone(), IpAddr::from([192, 0, 2, 1]).into());
        let (link, player) = (String::new(), None);
        let call = Body(NewGame { link, player });
        let made = create(State(server.clone()), Extension(client), None, call);
        let (_, Json(Seated { id, token, .. })) = made.await.unwrap();
        let token = TokenHash::of(&token);
        Caller {
            server,
            client,
            id,
            token,
        }
    }

    /// The test's runtime has one thread, so it would never get on if the referee ran there.
    #[tokio::test]
    async fn a_game_whose_referee_does_not_end_holds_up_only_itself() {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path().join("games.db");
        let options = Options::parse_from(["inarow-server", "--data", data.to_str().unwrap()]);
        let server = Server::open(&options).unwrap();
        let slow = maker(&server).await;
        let id = slow.id.clone();
        let ((start, started), (end, ended)) = (oneshot::channel(), mpsc::channel());
        let call = tokio::spawn(slow.change(move |game, player| {
            start.send(()).unwrap();
            ended.recv_timeout(crate::limits::PATIENCE).unwrap();
            game.resign(player)
        }));
        started.await.unwrap();
        call.abort();

        let other = resign(maker(&server).await).await.unwrap();
        assert_eq!(other.resigned, Some(1));
        assert!(server.rooms.lock(&id).now_or_never().is_none());

        end.send(()).unwrap();
        let game = show(State(server), Id(id), None).await.unwrap();
        assert_eq!(game.resigned, None);
    }
}
