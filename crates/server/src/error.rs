//! Every way in which a call is refused, with its status and its code.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::rejection::{JsonRejection, PathRejection};
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use inarow::{ErrorCode, Fault, Player, ReadError};
use inarow_match::SetupError;
use inarow_protocol::{Refusal, code};
use rusqlite::ffi;

use crate::limits::{ABSENCE, BODY_BYTES, PATIENCE};
use crate::secret::TOKEN_LENGTH;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// The request is not one of the calls.
    #[error("{1}")]
    Malformed(StatusCode, String),
    #[error("the body is larger than {BODY_BYTES} bytes")]
    BodyTooLarge,
    #[error("the call took more than {} seconds", PATIENCE.as_secs())]
    TimedOut,
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("`move` must be exactly one move, such as b2")]
    NotOneMove,
    #[error("`player` must be from 1 to {players}")]
    NoSuchPlayer { players: usize },
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("a new game's link cannot have `swap` or `left`, since nobody has chosen or left yet")]
    UsedLink,
    #[error("`key` must have at least {TOKEN_LENGTH} random characters")]
    ShortKey,

    #[error("this call needs the header `Authorization: Bearer TOKEN`")]
    NoToken,
    #[error("a token of your own must have at least {TOKEN_LENGTH} random characters")]
    ShortToken,
    #[error("this token has no seat in this game")]
    WrongToken,
    #[error("this key has been used or replaced, or is not for this game")]
    WrongKey,
    #[error("this id is only for watching")]
    WatchOnly,
    #[error("there is no such game; it may have been left idle and removed")]
    NoSuchGame,
    #[error("there is no such call")]
    NoSuchCall,

    #[error("every seat is taken")]
    SeatsTaken,
    #[error("{0}'s seat is taken")]
    SeatTaken(Player),
    #[error("it is {0}'s turn")]
    OutOfTurn(Player),
    #[error("the game has changed, and is now at ply {ply}")]
    Stale { ply: usize },
    #[error("only your own last turn can be taken back")]
    NotYourLastMove,
    #[error("the game is over")]
    GameOver,
    #[error("the game is not over")]
    NotOver,
    #[error(transparent)]
    NotNow(inarow_match::Refusal),
    #[error("a seat can be given up only before its first move or choice")]
    HasMoved,
    #[error(
        "a game that has begun can be abandoned only if it has no clock, and the player whom you \
         wait for has been gone for {} minutes",
        ABSENCE.as_secs() / 60
    )]
    NotAbandoned,

    /// With the time until the call would be let in.
    #[error("too many calls from this address; try again in a moment")]
    TooManyCalls(Duration),
    #[error("too many new games from this address; try again later")]
    TooManyGames(Duration),
    #[error("too many connections; try again later")]
    TooManyConnections,

    #[error("the server's disk is full, so nothing was stored")]
    DiskFull,
    #[error("the server's database failed: {0}")]
    Database(Arc<dyn std::error::Error + Send + Sync>),
}

impl Error {
    pub fn database(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Database(cause.into().into())
    }

    fn status_and_code(&self) -> (StatusCode, &'static str) {
        use StatusCode as Status;
        match self {
            Self::Malformed(status, _) => (*status, code::BAD_REQUEST),
            Self::Setup(SetupError::Name) | Self::ShortKey => {
                (Status::BAD_REQUEST, code::BAD_REQUEST)
            }
            Self::BodyTooLarge => (Status::PAYLOAD_TOO_LARGE, ErrorCode::TooLarge.as_str()),
            Self::TimedOut => (Status::REQUEST_TIMEOUT, code::BAD_REQUEST),
            Self::Read(error) => (Status::UNPROCESSABLE_ENTITY, error.code().as_str()),
            Self::NotOneMove => (Status::UNPROCESSABLE_ENTITY, ErrorCode::Syntax.as_str()),
            Self::NoSuchPlayer { .. } | Self::Setup(_) | Self::UsedLink => (
                Status::UNPROCESSABLE_ENTITY,
                ErrorCode::InvalidArgument.as_str(),
            ),
            Self::NoToken | Self::ShortToken => (Status::UNAUTHORIZED, code::NO_TOKEN),
            Self::WrongToken | Self::WrongKey | Self::WatchOnly => {
                (Status::FORBIDDEN, code::WRONG_TOKEN)
            }
            Self::NoSuchGame | Self::NoSuchCall => (Status::NOT_FOUND, code::NOT_FOUND),
            Self::SeatsTaken | Self::SeatTaken(_) => (Status::CONFLICT, code::SEATS_TAKEN),
            Self::OutOfTurn(_) => (Status::CONFLICT, code::OUT_OF_TURN),
            Self::Stale { .. } | Self::NotYourLastMove => (Status::CONFLICT, code::STALE),
            Self::GameOver => (Status::CONFLICT, ErrorCode::GameOver.as_str()),
            Self::NotOver => (Status::CONFLICT, code::NOT_OVER),
            Self::NotNow(_) | Self::HasMoved | Self::NotAbandoned => {
                (Status::CONFLICT, code::NOT_NOW)
            }
            Self::TooManyCalls(_) => (Status::TOO_MANY_REQUESTS, code::TOO_MANY_CALLS),
            Self::TooManyGames(_) => (Status::TOO_MANY_REQUESTS, code::TOO_MANY_GAMES),
            Self::TooManyConnections => (Status::TOO_MANY_REQUESTS, code::TOO_MANY_CONNECTIONS),
            Self::DiskFull => (Status::INSUFFICIENT_STORAGE, code::DISK_FULL),
            Self::Database(_) => (Status::INTERNAL_SERVER_ERROR, code::INTERNAL),
        }
    }

    /// The seconds for the header `Retry-After`.
    fn retry_after(&self) -> Option<u64> {
        match self {
            Self::TooManyCalls(wait) | Self::TooManyGames(wait) => Some(wait.as_secs() + 1),
            // Nobody knows when a connection will end, but a silent one has by then.
            Self::TooManyConnections => Some(PATIENCE.as_secs()),
            _ => None,
        }
    }

    pub fn refusal(&self) -> Refusal {
        Refusal {
            code: self.status_and_code().1.to_owned(),
            message: self.to_string(),
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let status = self.status_and_code().0;
        if status.is_server_error() {
            tracing::error!("{self}");
        }
        let mut response = (status, Json(self.refusal())).into_response();
        let headers = response.headers_mut();
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        if let Some(seconds) = self.retry_after() {
            headers.insert(header::RETRY_AFTER, seconds.into());
        }
        response
    }
}

impl From<inarow_match::Refusal> for Error {
    fn from(refusal: inarow_match::Refusal) -> Self {
        match refusal {
            inarow_match::Refusal::GAME_OVER => Self::GameOver,
            _ => Self::NotNow(refusal),
        }
    }
}

impl From<JsonRejection> for Error {
    fn from(rejection: JsonRejection) -> Self {
        match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Self::BodyTooLarge,
            _ => Self::Malformed(StatusCode::BAD_REQUEST, rejection.body_text()),
        }
    }
}

impl From<PathRejection> for Error {
    fn from(_: PathRejection) -> Self {
        Self::NoSuchGame
    }
}

impl From<WebSocketUpgradeRejection> for Error {
    fn from(rejection: WebSocketUpgradeRejection) -> Self {
        Self::Malformed(rejection.status(), rejection.body_text())
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        if is_disk_full(&error) {
            Self::DiskFull
        } else {
            Self::database(error)
        }
    }
}

/// SQLite calls it an I/O error when the file that has no room to grow is the index of its log.
pub fn is_disk_full(error: &rusqlite::Error) -> bool {
    let code = error.sqlite_error().map(|error| error.extended_code);
    matches!(code, Some(ffi::SQLITE_FULL | ffi::SQLITE_IOERR_SHMSIZE))
}
