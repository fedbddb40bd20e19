//! The calls under `api/`.

use axum::extract::{DefaultBodyLimit, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::routing::{delete, get, post};
use axum::{Extension, Json, Router};
use inarow_protocol::{Handover, Host, Join, Move, NewGame, Seated, Snapshot, Swap, Takeback};
use serde_json::{Value, json};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::caller::{Body, BodyOrDefault, Caller, Id};
use crate::error::Error;
use crate::game::LiveGame;
use crate::limits::{BODY_BYTES, Client};
use crate::secret::{Token, TokenHash, new_id};
use crate::{Server, socket};

pub fn router(server: Server) -> Router {
    let wrong_method = || async {
        let message = "this call takes another method".to_owned();
        Error::Malformed(StatusCode::METHOD_NOT_ALLOWED, message)
    };
    let no_store = HeaderValue::from_static("no-store");
    let no_store = SetResponseHeaderLayer::overriding(header::CACHE_CONTROL, no_store);
    Router::new()
        .route("/server", get(|| async { Json(Host { live: true }) }))
        .route("/health", get(health))
        .route("/games", post(create))
        .route("/games/{id}", get(show))
        .route("/games/{id}/seats", post(seat).delete(give_up_seat))
        .route("/games/{id}/handover", post(hand_over))
        .route("/games/{id}/moves", post(play))
        .route("/games/{id}/swap", post(swap))
        .route("/games/{id}/draw", post(draw))
        .route("/games/{id}/abandon", post(abandon))
        .route("/games/{id}/resign", post(resign))
        .route("/games/{id}/takeback", post(take_back))
        .route("/games/{id}/rematch", post(rematch))
        .route("/games/{id}/offer", delete(decline))
        .route("/sockets/{id}", get(socket::open))
        .method_not_allowed_fallback(wrong_method)
        .fallback(|| async { Error::NoSuchCall })
        .layer((no_store, DefaultBodyLimit::max(BODY_BYTES)))
        .with_state(server)
}

type Answer = Result<Json<Snapshot>, Error>;
type Created = Result<(StatusCode, Json<Seated>), Error>;

fn seated(id: String, player: u8, token: Token) -> (StatusCode, Json<Seated>) {
    let token = token.reveal();
    (StatusCode::CREATED, Json(Seated { id, player, token }))
}

async fn health(State(server): State<Server>) -> Result<Json<Value>, Error> {
    server.rooms.database.store_time().await?;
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
    let (id, visitor) = server.rooms.resolve(id, token.map(|it| it.hash())).await?;
    let locked = server.rooms.lock(&id, visitor.token()).await?;
    locked.finish(&visitor).await.map(Json)
}

async fn seat(
    State(server): State<Server>,
    Id(id): Id,
    own: Option<Token>,
    BodyOrDefault(call): BodyOrDefault<Join>,
) -> Created {
    let token = Token::for_seat(own)?;
    let mut locked = server.rooms.lock_to_change(&id, &token.hash()).await?;
    let player = locked.game.join(token.hash(), &call)?;
    locked.store().await?;
    Ok(seated(id, player.number(), token))
}

async fn give_up_seat(caller: Caller) -> Answer {
    caller.change(|game, player, _| game.give_up(player)).await
}

async fn hand_over(caller: Caller, Body(call): Body<Handover>) -> Answer {
    let (mut locked, player) = caller.lock().await?;
    locked.game.hand_over(player, TokenHash::of_key(&call.key)?);
    caller.finish(locked).await
}

async fn play(caller: Caller, Body(call): Body<Move>) -> Answer {
    (caller.change(move |game, player, at| game.play(player, &call, at))).await
}

async fn swap(caller: Caller, Body(call): Body<Swap>) -> Answer {
    (caller.change(move |game, player, at| game.choose(player, call.choice, at))).await
}

async fn draw(caller: Caller) -> Answer {
    caller.change(LiveGame::offer_draw).await
}

async fn abandon(caller: Caller) -> Answer {
    caller.change(LiveGame::abandon).await
}

async fn resign(caller: Caller) -> Answer {
    caller.change(LiveGame::resign).await
}

async fn take_back(caller: Caller, Body(call): Body<Takeback>) -> Answer {
    (caller.change(move |game, player, at| game.take_back(player, call, at))).await
}

async fn decline(caller: Caller) -> Answer {
    caller.change(|game, player, _| game.decline(player)).await
}

/// The rematch is stored first. If the game before then fails to name it, it is merely left idle.
async fn rematch(caller: Caller) -> Answer {
    let id = new_id();
    let refereed = caller.referee(|game, player, _| Ok(game.rematch(player, &id)?.zip(Some(id))));
    let (next, locked) = refereed.await?;
    if let Some((next, id)) = next {
        caller.server.limiter.count_game(caller.client)?;
        caller.server.rooms.database.insert(&id, &next).await?;
    }
    caller.finish(locked).await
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
        let (link, player, name) = (String::new(), None, None);
        let call = Body(NewGame { link, player, name });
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
        let call = tokio::spawn(slow.change(move |game, player, at| {
            start.send(()).unwrap();
            ended.recv_timeout(crate::limits::PATIENCE).unwrap();
            game.resign(player, at)
        }));
        started.await.unwrap();
        call.abort();

        let other = resign(maker(&server).await).await.unwrap();
        assert_eq!(other.resigned, Some(1));
        assert!(server.rooms.lock(&id, None).now_or_never().is_none());

        end.send(()).unwrap();
        let game = show(State(server), Id(id), None).await.unwrap();
        assert_eq!(game.resigned, None);
    }
}
