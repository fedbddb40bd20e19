//! What a handler gets of a request: its game's id, its body, and the player who makes it.

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::JsonRejection;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use inarow::Player;
use inarow_protocol::Snapshot;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::Server;
use crate::error::Error;
use crate::game::{LiveGame, Moment};
use crate::limits::Client;
use crate::rooms::Locked;
use crate::secret::{Token, TokenHash};
use crate::view::Visitor;

/// A JSON body, which is refused in this server's own form.
#[derive(FromRequest)]
#[from_request(via(Json), rejection(Error))]
pub struct Body<T>(pub T);

/// A JSON body that may be empty or `null`, whatever its content type says.
pub struct BodyOrDefault<T>(pub T);

impl<T: DeserializeOwned + Default> FromRequest<Server> for BodyOrDefault<T> {
    type Rejection = Error;

    async fn from_request(request: Request, server: &Server) -> Result<Self, Error> {
        let bytes = Bytes::from_request(request, server).await;
        let body = match &*bytes.map_err(JsonRejection::from)? {
            [] => None,
            json => Json::from_bytes(json)?.0,
        };
        Ok(Self(body.unwrap_or_default()))
    }
}

#[derive(Deserialize, FromRequestParts)]
#[from_request(via(axum::extract::Path), rejection(Error))]
pub struct Id(pub String);

/// Someone who has a seat in the game of the path.
pub struct Caller {
    pub server: Server,
    pub client: Client,
    pub id: String,
    pub token: TokenHash,
}

impl FromRequestParts<Server> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Server) -> Result<Self, Error> {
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
    pub async fn lock(&self) -> Result<(Locked, Player), Error> {
        let rooms = &self.server.rooms;
        let locked = rooms.lock_to_change(&self.id, &self.token).await?;
        let player = (locked.game.player_of(&self.token)).ok_or(Error::WrongToken)?;
        let calls = locked.game.extra_calls();
        self.server.limiter.count_calls(self.client, calls)?;
        Ok((locked, player))
    }

    /// The job keeps the lock even if the call is dropped, so one game never takes two threads.
    pub async fn referee<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut LiveGame, Player, Moment) -> Result<T, Error> + Send + 'static,
    ) -> Result<(T, Locked), Error> {
        let (mut locked, player) = self.lock().await?;
        let job = move || Ok((change(&mut locked.game, player, locked.at)?, locked));
        self.server.referee.run(self.client, job).await
    }

    pub async fn change(
        self,
        change: impl FnOnce(&mut LiveGame, Player, Moment) -> Result<(), Error> + Send + 'static,
    ) -> Result<Json<Snapshot>, Error> {
        let ((), locked) = self.referee(change).await?;
        self.finish(locked).await
    }

    pub async fn finish(self, locked: Locked) -> Result<Json<Snapshot>, Error> {
        locked.finish(&Visitor::Token(self.token)).await.map(Json)
    }
}
