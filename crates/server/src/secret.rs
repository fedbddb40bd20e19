//! Ids and tokens, which nobody can guess.

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use axum_extra::headers::authorization::Bearer;
use axum_extra::headers::{Authorization, HeaderMapExt};
use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::error::Error;

/// Letters and digits carry 5.95 bits each, so an id has 130 and a token 190. An id's first
/// half is for watching, which leaves 65 bits that a watcher would have to guess, at a call each.
const ID_LENGTH: usize = 22;
pub const TOKEN_LENGTH: usize = 32;

pub fn new_id() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), ID_LENGTH)
}

/// The proof of a seat. It has no `Debug` or `Display`, so that it cannot get into a log.
pub struct Token(String);

/// All that is kept of a token. A token is random, so its hash needs no salt and no stretching, and
/// the time that a comparison of hashes takes gives nothing away.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TokenHash(String);

impl Token {
    /// The token for a new seat: the caller's own if it is long enough, or else a new one.
    pub fn for_seat(own: Option<Self>) -> Result<Self, Error> {
        match own {
            Some(own) if own.0.len() < TOKEN_LENGTH => Err(Error::ShortToken),
            Some(own) => Ok(own),
            None => Ok(Self(
                Alphanumeric.sample_string(&mut rand::rng(), TOKEN_LENGTH),
            )),
        }
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash::of(&self.0)
    }

    pub fn reveal(self) -> String {
        self.0
    }
}

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token)))
    }

    /// The key of a handover is as good as a token, so it must be as long, and is kept likewise.
    pub fn of_key(key: &str) -> Result<Self, Error> {
        let is_long = key.len() >= TOKEN_LENGTH;
        is_long.then(|| Self::of(key)).ok_or(Error::ShortKey)
    }
}

impl<S: Sync> FromRequestParts<S> for Token {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Error> {
        let header = parts.headers.typed_get::<Authorization<Bearer>>();
        Ok(Self(header.ok_or(Error::NoToken)?.token().to_owned()))
    }
}

impl<S: Sync> OptionalFromRequestParts<S> for Token {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Option<Self>, Error> {
        if !parts.headers.contains_key(AUTHORIZATION) {
            return Ok(None);
        }
        let token = <Self as FromRequestParts<S>>::from_request_parts(parts, state);
        token.await.map(Some)
    }
}
