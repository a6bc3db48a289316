//! What people type. It stays as they typed it, and is refused if it is not plain text on one line.

use std::fmt;

use serde::{Deserialize, Serialize};
use sternhalma::is_unprintable;
use utoipa::ToSchema;

use crate::limits;
use crate::refusal::{ErrorCode, Refusal};

fn plain(text: &str, what: &str, code: ErrorCode, limit: usize) -> Result<String, Refusal> {
    let text = text.trim();
    let message = match text {
        _ if text.chars().count() > limit => format!("{what} has at most {limit} characters"),
        _ if text.contains(is_unprintable) => {
            format!("{what} is one line, without control characters")
        }
        _ => return Ok(text.to_owned()),
    };
    Err(Refusal::new(code, message).with("limit", limit))
}

/// One line of 1 to 64 characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Name(String);

impl Name {
    /// Blank text is no name.
    pub fn parse(text: &str) -> Result<Option<Self>, Refusal> {
        let name = plain(text, "a name", ErrorCode::BadName, limits::NAME_CHARS)?;
        Ok(Some(Self(name)).filter(|name| !name.0.is_empty()))
    }

    /// A record is not refused for its names. The table shows what fits, and the record keeps all.
    pub(crate) fn from_record(text: &str) -> Option<Self> {
        let fitted: String = text.trim().chars().take(limits::NAME_CHARS).collect();
        Self::parse(&fitted).ok()?
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        // Letter by letter, which spares the browser's module the tables for a word's last sigma.
        fn folded(name: &Name) -> impl Iterator<Item = char> {
            let lower = name.0.chars().flat_map(char::to_lowercase);
            lower.map(|letter| if letter == 'ς' { 'σ' } else { letter })
        }
        folded(self).eq(folded(other))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A line of chat.
#[derive(Clone, Debug)]
pub struct Message(pub(crate) String);

impl Message {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn parse(text: &str) -> Result<Self, Refusal> {
        if text.trim().is_empty() {
            let refusal = Refusal::new(ErrorCode::BadChat, "a message cannot be empty");
            return Err(refusal.with("limit", limits::CHAT_CHARS));
        }
        // Text pasted from a table has tabs in it.
        let text = text.replace('\t', " ");
        plain(&text, "a message", ErrorCode::BadChat, limits::CHAT_CHARS).map(Self)
    }
}
