//! The parts of a request, each refused in the protocol's own form when it is wrong.

use std::error::Error;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::header::{AUTHORIZATION, CONTENT_LENGTH};
use axum::http::request::Parts;
use futures_util::StreamExt;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use crate::limits;
use crate::lobby::Lobby;
use crate::protocol::ErrorCode;
use crate::refusal::Refusal;
use crate::room::Room;
use crate::secret::Keys;
use crate::throttle::Action;

type Shared = Arc<Lobby>;

pub async fn path<T: DeserializeOwned + Send>(parts: &mut Parts) -> Result<T, Refusal> {
    let path = Path::<T>::from_request_parts(parts, &()).await;
    path.map(|path| path.0)
        .map_err(|error| Refusal::new(ErrorCode::NotFound, error.body_text()))
}

/// The room of the game that the path names.
pub struct InRoom(pub Arc<Room>);

impl FromRequestParts<Shared> for InRoom {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, lobby: &Shared) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Named {
            id: String,
        }
        let room = lobby.room(&path::<Named>(parts).await?.id).await?;
        // Every change copies, stores and sends all of a game's moves.
        let surcharge = room.table().ply() / limits::MOVES_PER_REQUEST;
        if let Some(&client) = parts.extensions.get() {
            lobby
                .throttle
                .spend(client, Action::Request, surcharge as u32)?;
        }
        Ok(Self(room))
    }
}

/// The corner that the path names.
#[derive(Deserialize)]
pub struct AtSeat {
    pub corner: u8,
}

impl FromRequestParts<Shared> for AtSeat {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &Shared) -> Result<Self, Refusal> {
        path(parts).await
    }
}

/// The bearer tokens, if there are any.
pub struct Tokens(pub Vec<String>);

impl FromRequestParts<Shared> for Tokens {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &Shared) -> Result<Self, Refusal> {
        let header = parts
            .headers
            .get(AUTHORIZATION)
            .and_then(|value| value.to_str().ok());
        let bearer = header.and_then(|header| header.split_once(' '));
        let bearer = bearer.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let tokens = bearer
            .into_iter()
            .flat_map(|(_, tokens)| tokens.split(',').map(str::trim));
        Ok(Self(
            tokens
                .filter(|token| !token.is_empty())
                .take(limits::TOKENS)
                .map(String::from)
                .collect(),
        ))
    }
}

impl FromRequestParts<Shared> for Keys {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, lobby: &Shared) -> Result<Self, Refusal> {
        Ok(Keys::of(Tokens::from_request_parts(parts, lobby).await?.0))
    }
}

/// The framework's own words would come first, and they speak of Rust and not of the request.
fn malformed(part: &str, rejection: &dyn Error) -> Refusal {
    let cause = rejection.source().unwrap_or(rejection);
    Refusal::malformed(format!("the {part} is malformed: {cause}"))
}

pub struct Params<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<Shared> for Params<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &Shared) -> Result<Self, Refusal> {
        let query = Query::try_from_uri(&parts.uri);
        query
            .map(|query| Self(query.0))
            .map_err(|error| malformed("query", &error))
    }
}

/// A JSON body, whatever its content type says. No body is the same as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Shared> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, lobby: &Shared) -> Result<Self, Refusal> {
        let bytes = read(request, limits::BODY_BYTES, lobby).await?;
        let json = match bytes.trim_ascii_start() {
            [] => b"{}",
            json @ [b'{', ..] => json,
            _ => return Err(Refusal::malformed("the body must be a JSON object")),
        };
        let body = axum::Json::from_bytes(json);
        body.map(|body| Self(body.0))
            .map_err(|error| malformed("body", &error))
    }
}

/// A record's bytes.
pub struct Upload(pub Bytes);

impl FromRequest<Shared> for Upload {
    type Rejection = Refusal;

    async fn from_request(request: Request, lobby: &Shared) -> Result<Self, Refusal> {
        read(request, limits::RECORD_BYTES, lobby).await.map(Self)
    }
}

async fn read(request: Request, limit: usize, lobby: &Lobby) -> Result<Bytes, Refusal> {
    let too_large = || {
        let message = format!("the body is larger than the limit of {} KiB", limit / 1024);
        Refusal::new(ErrorCode::TooLarge, message).with("limit", limit)
    };
    let declared = request
        .headers()
        .get(CONTENT_LENGTH)
        .and_then(|value| value.to_str().ok()?.parse().ok());
    if declared.is_some_and(|length: u64| length > limit as u64) {
        return Err(too_large());
    }
    let gather = async {
        let (mut chunks, mut bytes) = (request.into_body().into_data_stream(), Vec::new());
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk
                .map_err(|error| Refusal::malformed(format!("cannot read the body: {error}")))?;
            if bytes.len() + chunk.len() > limit {
                return Err(too_large());
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes.into())
    };
    let too_slow = |_| Refusal::new(ErrorCode::TooSlow, "the body took too long to arrive");
    timeout(lobby.settings.limits.patience, gather)
        .await
        .map_err(too_slow)?
}
