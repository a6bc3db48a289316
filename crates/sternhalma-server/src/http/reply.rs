//! The table's answers as HTTP.

use axum::body::Bytes;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use sternhalma_table::protocol::to_json;
use sternhalma_table::{Argument, Refusal};

pub type Reply<T> = Result<T, Rejection>;

pub struct Rejection(Refusal);

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        let Self(refusal) = self;
        let status = StatusCode::from_u16(refusal.code().status());
        let mut response = (
            status.unwrap_or(StatusCode::INTERNAL_SERVER_ERROR),
            Json(&refusal),
        )
            .into_response();
        response.extensions_mut().insert(refusal.code());
        let headers = response.headers_mut();
        if refusal.code().status() == 401 {
            headers.insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        if let Some(&Argument::Number(seconds)) = refusal.args().get("seconds") {
            headers.insert(RETRY_AFTER, seconds.into());
        }
        response
    }
}

/// Unlike Axum's, it serialises with the code that sockets and the store use, and not a second copy.
pub struct Json<T>(pub T);

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        JsonText(to_json(&self.0).into()).into_response()
    }
}

/// A reply that is already serialised.
pub struct JsonText(pub Bytes);

impl IntoResponse for JsonText {
    fn into_response(self) -> Response {
        let kind = HeaderValue::from_static("application/json");
        ([(CONTENT_TYPE, kind)], self.0).into_response()
    }
}
