//! Saying no, in a form that a script can match and a page can translate.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{self, Display};

use axum::Json;
use axum::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use sternhalma::{IllegalMove, ParseRulesError, PositionError, RecordError};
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

    fn with_any(self, name: &str, text: Option<impl Display>) -> Self {
        match text {
            Some(text) => self.with_text(name, text),
            None => self,
        }
    }

    fn with_argument(mut self, name: &str, argument: Argument) -> Self {
        self.error.args.insert(name.to_owned(), argument);
        self
    }

    pub fn malformed(message: impl Display) -> Self {
        Self::new(ErrorCode::Malformed, message)
    }

    /// The one way in which a starting position can fail is rules that do not suit the table.
    pub fn too_crowded(message: impl Display) -> Self {
        Self::new(ErrorCode::BadRules, message).with_text("reason", "too_crowded")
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
        Self::new(ErrorCode::IllegalMove, illegal)
            .with_text("reason", illegal.code())
            .with_any("from", from)
            .with_any("to", to)
    }
}

impl From<PositionError> for Refusal {
    fn from(error: PositionError) -> Self {
        use PositionError::*;
        let because =
            |reason| Self::new(ErrorCode::BadPosition, &error).with_text("reason", reason);
        match error {
            RowCount { found } => because("row_count").with("found", found),
            RowLength {
                row,
                expected,
                found,
            } => (because("row_length").with_text("row", row))
                .with("expected", expected)
                .with("found", found),
            Mark { hole, .. } => because("mark").with_text("hole", hole),
            PegCount {
                corner,
                expected,
                found,
            } => (because("peg_count").with("corner", corner.number()))
                .with("expected", expected)
                .with("found", found),
            Seating { .. } => because("seating"),
            NotSeated { corner } => because("not_seated").with("corner", corner.number()),
            TooCrowded => because("too_crowded"),
            _ => because("malformed"),
        }
    }
}

impl From<ParseRulesError> for Refusal {
    fn from(error: ParseRulesError) -> Self {
        Self::new(ErrorCode::BadRules, &error)
            .with_text("reason", error.code())
            .with_text("subject", error.subject())
            .with_any("suggestion", error.suggestion())
    }
}

/// A bad move, position or rule in a record keeps its arguments, with its reason as `cause`.
impl From<RecordError> for Refusal {
    fn from(error: RecordError) -> Self {
        let mut refusal = Self::new(ErrorCode::BadRecord, &error);
        if let Some(detail) = error.detail().and_then(refusal_for) {
            let args = &mut refusal.error.args;
            args.extend(detail.error.args);
            if let Some(cause) = args.remove("reason") {
                args.insert("cause".to_owned(), cause);
            }
        }
        if let Some(line) = error.line() {
            refusal = refusal.with("line", line);
        }
        refusal
            .with_text("reason", error.code())
            .with_any("subject", error.subject())
    }
}

fn refusal_for(detail: &(dyn Error + 'static)) -> Option<Refusal> {
    fn when<E: Error + Clone + Into<Refusal> + 'static>(
        detail: &(dyn Error + 'static),
    ) -> Option<Refusal> {
        detail.downcast_ref::<E>().cloned().map(E::into)
    }
    when::<IllegalMove>(detail)
        .or_else(|| when::<PositionError>(detail))
        .or_else(|| when::<ParseRulesError>(detail))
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
