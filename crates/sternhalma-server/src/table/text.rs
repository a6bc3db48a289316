//! What people type. It stays as they typed it, and is refused if it is not plain text on one line.

use crate::limits;
use crate::protocol::ErrorCode;
use crate::refusal::Refusal;

/// Control characters, line breaks, and the marks that reorder the text after them.
fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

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

pub fn name(text: &str) -> Result<Option<String>, Refusal> {
    let name = plain(text, "a name", ErrorCode::BadName, limits::NAME_CHARS)?;
    Ok(Some(name).filter(|name| !name.is_empty()))
}

/// A record is not refused for its names: they are cut to fit.
pub fn name_from_record(text: &str) -> String {
    text.chars()
        .filter(|&letter| !is_unprintable(letter))
        .take(limits::NAME_CHARS)
        .collect()
}

pub fn chat(text: &str) -> Result<String, Refusal> {
    if text.trim().is_empty() {
        return Err(
            Refusal::new(ErrorCode::BadChat, "a message cannot be empty")
                .with("limit", limits::CHAT_CHARS),
        );
    }
    plain(text, "a message", ErrorCode::BadChat, limits::CHAT_CHARS)
}
