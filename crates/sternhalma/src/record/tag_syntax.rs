//! One tag, as the program writes it or as a person types it.

use super::{cursor::Cursor, tags::is_key_letter};
use crate::text::{is_blank, trimmed};

pub(super) struct Tag<'a> {
    pub key: &'a str,
    pub value: String,
    pub is_quoted: bool,
}

fn is_quote(letter: char) -> bool {
    matches!(
        letter,
        '"' | '“' | '”' | '„' | '‟' | '«' | '»' | '‘' | '’' | '\'' | '＂'
    )
}

/// Reads the tag whose `[` is next.
pub(super) fn read<'a>(cursor: &mut Cursor<'a>) -> Option<Tag<'a>> {
    cursor.read_letter();
    cursor.skip_spaces();
    let key = Some(cursor.read_while(is_key_letter)).filter(|key| !key.is_empty())?;
    cursor.skip_spaces();
    let is_quoted = is_quote(cursor.peek()?);
    let start = *cursor;
    let value = match exact_value(cursor) {
        Some(value) => value,
        None => {
            *cursor = start;
            let typed = match is_quoted {
                true => loosely_quoted_value(cursor)?,
                false => bare_value(cursor)?,
            };
            // A tag that was left open would swallow the next, and so change the game.
            Some(typed).filter(|value| !holds_tag(value))?
        }
    };
    Some(Tag {
        key,
        value,
        is_quoted,
    })
}

/// A value in straight quotes, with a backslash before each one inside it.
fn exact_value(cursor: &mut Cursor<'_>) -> Option<String> {
    cursor.read_if('"').then_some(())?;
    let mut value = String::new();
    loop {
        match cursor.read_letter().filter(|&letter| letter != '\n')? {
            '"' => return closes(cursor).then_some(value),
            '\\' if is_escape(cursor) => value.extend(cursor.read_letter()),
            letter => value.push(letter),
        }
    }
}

/// A value that ends at the first quote of any kind that the tag's bracket follows, so that it may
/// hold quotes or end in a backslash.
fn loosely_quoted_value(cursor: &mut Cursor<'_>) -> Option<String> {
    cursor.read_letter();
    let mut value = String::new();
    loop {
        match cursor.read_letter().filter(|&letter| letter != '\n')? {
            letter if is_quote(letter) && closes(cursor) => return Some(value),
            '\\' if is_escape(cursor) => {
                let escaped = cursor.read_letter()?;
                if escaped != '\\' && closes(cursor) {
                    return Some(value + "\\");
                }
                value.push(escaped);
            }
            letter => value.push(letter),
        }
    }
}

fn bare_value(cursor: &mut Cursor<'_>) -> Option<String> {
    let value = cursor.read_while(|letter| !matches!(letter, ']' | '\n'));
    (closes(cursor) && !value.contains('[')).then(|| trimmed(value).to_owned())
}

fn is_escape(cursor: &Cursor<'_>) -> bool {
    cursor.rest.starts_with(['"', '\\', '“', '”'])
}

/// Passes over the tag's closing bracket, if it is next.
fn closes(cursor: &mut Cursor<'_>) -> bool {
    let mut after = *cursor;
    after.skip_spaces();
    let is_next = after.read_if(']');
    if is_next {
        *cursor = after;
    }
    is_next
}

/// Whether the start of a tag, such as `[Rules "`, lies anywhere in the text.
pub(super) fn holds_tag(text: &str) -> bool {
    text.split('[').skip(1).any(|after| {
        let key = trimmed(after);
        let rest = key.trim_start_matches(is_key_letter);
        let value = rest.trim_start_matches(is_blank);
        let is_apostrophe = rest.starts_with(['\'', '’']);
        rest.len() < key.len() && value.starts_with(is_quote) && !is_apostrophe
    })
}

/// Whether the text ends as a tag does, in `"]`.
pub(super) fn ends_like_tag(text: &str) -> bool {
    let inside = trimmed(text).strip_suffix(']').map_or("", trimmed);
    inside.ends_with(is_quote)
}
