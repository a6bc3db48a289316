//! From a file's bytes to text.

use encoding_rs::{DecoderResult, UTF_8};

use super::error::{Fault, RecordError};
use crate::text::is_line_end;

/// UTF-8, or UTF-16 after its byte order mark. Any other encoding could only be guessed.
pub(super) fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    // No byte becomes more than three.
    let mut text = String::with_capacity(3 * bytes.len() + 8);
    let (result, _) =
        (UTF_8.new_decoder()).decode_to_string_without_replacement(bytes, &mut text, true);
    let is_binary = |byte: &u8| matches!(byte, 0..=8 | 0x0e..=0x19);
    match result {
        DecoderResult::InputEmpty => Ok(text),
        _ if bytes.iter().any(is_binary) => Err(not_text(&text)),
        _ => Err(RecordError::at(
            last_line(&text),
            Fault::NotUtf8,
            "this is not UTF-8 text, so its letters could only be guessed: save the file as UTF-8",
        )),
    }
}

/// The text with every kind of line ending as `\n`, unless it is a binary file's.
pub(super) fn plain_text(text: &str) -> Result<String, RecordError> {
    match text.split_once('\0') {
        Some((before, _)) => Err(not_text(before)),
        None => Ok(with_plain_line_ends(text)),
    }
}

pub(super) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(is_line_end, "\n")
}

fn not_text(before: &str) -> RecordError {
    let reason = "this is not a game record: it is not plain text. If it does hold a game, save \
                  it as UTF-8";
    RecordError::at(last_line(before), Fault::NotARecord, reason)
}

fn last_line(text: &str) -> usize {
    with_plain_line_ends(text).matches('\n').count() + 1
}
