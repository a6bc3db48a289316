use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::Serialize;
use sternhalma::Corner;
use utoipa::ToSchema;

use super::code::ErrorCode;

/// In characters.
const KEPT_AT_EACH_END: usize = 250;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Refusal {
    error: Problem,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
struct Problem {
    code: ErrorCode,
    /// In English.
    message: String,
    /// What a translation needs. docs/http.md lists them for each code.
    #[schema(value_type = BTreeMap<String, Argument>)]
    args: BTreeMap<&'static str, Argument>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(untagged)]
pub enum Argument {
    Text(String),
    Number(u64),
}

/// A refusal may quote the request, which may be of any length. Its own words are at either end.
fn abridged(text: impl Display) -> String {
    let text = text.to_string();
    let head_end = text.char_indices().nth(KEPT_AT_EACH_END);
    match head_end.zip(text.char_indices().nth_back(KEPT_AT_EACH_END - 1)) {
        Some(((head, _), (tail, _))) if head < tail => {
            format!("{}…{}", &text[..head], &text[tail..])
        }
        _ => text,
    }
}

impl Refusal {
    pub fn new(code: ErrorCode, message: impl Display) -> Self {
        let (message, args) = (abridged(message), BTreeMap::new());
        let error = Problem {
            code,
            message,
            args,
        };
        Self { error }
    }

    pub fn with(self, name: &'static str, number: impl TryInto<u64>) -> Self {
        self.with_argument(
            name,
            Argument::Number(number.try_into().unwrap_or(u64::MAX)),
        )
    }

    pub(crate) fn about(self, corner: Corner) -> Self {
        self.with("corner", corner.number())
    }

    pub(crate) fn with_text(self, name: &'static str, text: impl Display) -> Self {
        self.with_argument(name, Argument::Text(abridged(text)))
    }

    pub(super) fn with_any(self, name: &'static str, text: Option<impl Display>) -> Self {
        match text {
            Some(text) => self.with_text(name, text),
            None => self,
        }
    }

    pub(super) fn with_argument(mut self, name: &'static str, argument: Argument) -> Self {
        self.error.args.insert(name, argument);
        self
    }

    pub(crate) fn followed_by(mut self, advice: &str) -> Self {
        self.error.message.push_str(advice);
        self
    }

    pub fn code(&self) -> ErrorCode {
        self.error.code
    }

    pub fn args(&self) -> &BTreeMap<&'static str, Argument> {
        &self.error.args
    }

    pub fn malformed(message: impl Display) -> Self {
        Self::new(ErrorCode::Malformed, message)
    }

    pub fn no_such_game() -> Self {
        Self::new(ErrorCode::NoSuchGame, "there is no such game here")
    }

    pub(crate) fn no_such_seat(corner: u8) -> Self {
        let message = format!("corner {corner} is not in this game");
        Self::new(ErrorCode::NoSuchSeat, message).with("corner", corner)
    }

    pub(crate) fn bad_seats(message: impl Display) -> Self {
        Self::new(ErrorCode::BadSeats, message)
    }

    pub fn bad_setting(name: &str, complaint: impl Display) -> Self {
        Self::new(ErrorCode::BadSetting, format!("{name} {complaint}")).with_text("name", name)
    }

    pub(crate) fn out_of_time(corner: Corner) -> Self {
        let message = format!("corner {corner} has run out of time");
        Self::new(ErrorCode::OutOfTime, message).about(corner)
    }

    pub(crate) fn game_over() -> Self {
        Self::new(ErrorCode::GameOver, "the game is over")
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.error.message)
    }
}

impl std::error::Error for Refusal {}
