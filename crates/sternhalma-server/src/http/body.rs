//! A request's query and body, each refused in the protocol's own form when it is wrong.

use std::error::Error;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Query, Request};
use axum::http::header::CONTENT_LENGTH;
use axum::http::request::Parts;
use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use sternhalma_table::{ErrorCode, Refusal};
use tokio::time::timeout;

use super::extract::client_of;
use super::reply::{Rejection, Reply};
use crate::app::App;
use crate::limits::{self, BYTES_PER_REQUEST};

/// The framework's own words would come first, and they speak of Rust and not of the request.
fn malformed(part: &str, rejection: &dyn Error) -> Rejection {
    let cause = rejection.source().unwrap_or(rejection);
    Refusal::malformed(format!("the {part} is malformed: {cause}")).into()
}

pub struct Params<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<Arc<App>> for Params<T> {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Reply<Self> {
        let query = Query::try_from_uri(&parts.uri);
        query
            .map(|query| Self(query.0))
            .map_err(|error| malformed("query", &error))
    }
}

/// A JSON body, whatever its content type says. No body is the same as `{}`.
pub struct Body<T, const LIMIT: usize = { limits::BODY_BYTES }>(pub T);

pub type LineBody<T> = Body<T, { limits::LINE_BYTES }>;

impl<T: DeserializeOwned, const LIMIT: usize> FromRequest<Arc<App>> for Body<T, LIMIT> {
    type Rejection = Rejection;

    async fn from_request(request: Request, app: &Arc<App>) -> Reply<Self> {
        let bytes = read(request, LIMIT, app).await?;
        let json = match bytes.trim_ascii_start() {
            [] => b"{}",
            json @ [b'{', ..] => json,
            _ => return Err(Refusal::malformed("the body must be a JSON object").into()),
        };
        let body = axum::Json::from_bytes(json);
        body.map(|body| Self(body.0))
            .map_err(|error| malformed("body", &error))
    }
}

/// A record's bytes.
pub struct Upload(pub Bytes);

impl FromRequest<Arc<App>> for Upload {
    type Rejection = Rejection;

    async fn from_request(request: Request, app: &Arc<App>) -> Reply<Self> {
        Ok(Self(read(request, limits::RECORD_BYTES, app).await?))
    }
}

async fn read(request: Request, limit: usize, app: &App) -> Result<Bytes, Refusal> {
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
    let client = client_of(request.extensions());
    let gather = async {
        let (mut chunks, mut bytes) = (request.into_body().into_data_stream(), Vec::new());
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk
                .map_err(|error| Refusal::malformed(format!("cannot read the body: {error}")))?;
            if bytes.len() + chunk.len() > limit {
                return Err(too_large());
            }
            let paid = bytes.len() / BYTES_PER_REQUEST;
            bytes.extend_from_slice(&chunk);
            (app.throttle.requests).spend(client, bytes.len() / BYTES_PER_REQUEST - paid)?;
        }
        Ok(bytes.into())
    };
    let too_slow = |_| Refusal::new(ErrorCode::TooSlow, "the body took too long to arrive");
    timeout(app.settings.limits.patience, gather)
        .await
        .map_err(too_slow)?
}
