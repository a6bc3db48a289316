//! Saying no, in a form that a script can match and a page can translate.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use axum::Json;
use axum::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use sternhalma::{IllegalMove, PositionError};
use tokio::task::JoinError;
use utoipa::ToSchema;

use crate::protocol::{Argument, ErrorCode, Problem};

#[derive(Clone, Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refusal {
    error: Problem,
}

impl Refusal {
    pub fn new(code: ErrorCode, message: impl Display) -> Self {
        Self {
            error: Problem {
                code,
                message: message.to_string(),
                args: BTreeMap::new(),
            },
        }
    }

    pub fn with(self, name: &str, number: impl TryInto<u64>) -> Self {
        self.with_argument(
            name,
            Argument::Number(number.try_into().unwrap_or(u64::MAX)),
        )
    }

    pub fn with_text(self, name: &str, text: impl Display) -> Self {
        self.with_argument(name, Argument::Text(text.to_string()))
    }

    fn with_argument(mut self, name: &str, argument: Argument) -> Self {
        self.error.args.insert(name.to_owned(), argument);
        self
    }

    pub fn malformed(message: impl Display) -> Self {
        Self::new(ErrorCode::Malformed, message)
    }

    pub fn closing() -> Self {
        Self::new(ErrorCode::Closing, "the server is stopping")
    }

    pub fn damaged(game: &str, cause: impl Display) -> Self {
        tracing::error!(game, %cause, "a stored game is damaged");
        Self::new(
            ErrorCode::Damaged,
            format!("this game is damaged in the server's database: {cause}"),
        )
    }

    pub fn code(&self) -> ErrorCode {
        self.error.code
    }

    pub fn status(&self) -> StatusCode {
        StatusCode::from_u16(self.code().status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.error.message)
    }
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        let (from, to) = illegal.holes();
        let holes = [("from", from), ("to", to)]
            .into_iter()
            .filter_map(|(name, hole)| Some((name, hole?)));
        let refusal =
            Self::new(ErrorCode::IllegalMove, illegal).with_text("reason", illegal.code());
        holes.fold(refusal, |refusal, (name, hole)| {
            refusal.with_text(name, hole)
        })
    }
}

impl From<PositionError> for Refusal {
    fn from(error: PositionError) -> Self {
        use PositionError::*;
        let because =
            |reason| Self::new(ErrorCode::BadPosition, &error).with_text("reason", reason);
        match error {
            RowCount { found } => because("row-count").with("found", found),
            RowLength {
                row,
                expected,
                found,
            } => (because("row-length").with_text("row", row))
                .with("expected", expected)
                .with("found", found),
            Mark { hole, .. } => because("mark").with_text("hole", hole),
            PegCount {
                corner,
                expected,
                found,
            } => (because("peg-count").with("corner", corner.number()))
                .with("expected", expected)
                .with("found", found),
            Seating { .. } => because("seating"),
            NotSeated { corner } => because("not-seated").with("corner", corner.number()),
            TooCrowded => because("too-crowded"),
            _ => because("malformed"),
        }
    }
}

impl From<JoinError> for Refusal {
    fn from(error: JoinError) -> Self {
        tracing::error!(%error, "a task failed");
        Self::new(ErrorCode::Internal, "the server failed; its log says why")
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (self.status(), Json(&self)).into_response();
        if self.code() == ErrorCode::NoToken {
            response
                .headers_mut()
                .insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        if let Some(&Argument::Number(seconds)) = self.error.args.get("seconds") {
            response.headers_mut().insert(RETRY_AFTER, seconds.into());
        }
        response
    }
}
