//! The pieces of a record's text, and how one is read.

use super::{
    cursor::Cursor,
    mark::plain_sign,
    tag_syntax::{self, Tag},
    words::{is_draw, is_joint},
};
use crate::text::{is_blank, is_reordering, trimmed};

pub(super) enum Token<'a> {
    /// A line of prose.
    Heading(&'a str),
    Tag(Box<Tag<'a>>),
    /// The rest of the line, from a `[` that opens no tag.
    BadTag(&'a str),
    Comment(&'a str),
    /// What follows a `{` that is never closed.
    OpenComment(&'a str),
    /// A round's number, which is 0 where it does not begin the round, as in `1...`.
    Number(usize),
    /// What ought to be a move.
    Word(&'a str),
    Mark(&'a str),
    /// A variation goes on from the move before it, or else stands in that move's place.
    Open {
        goes_on: bool,
    },
    Close,
    /// A `*` or a `draw` after the last move.
    End {
        is_draw: bool,
    },
}

pub(super) fn is_separator(letter: char) -> bool {
    is_blank(letter)
        || is_reordering(letter)
        || matches!(letter, ',' | ';' | '.' | '…' | '，' | '、' | '；' | '。')
}

fn ends_word(letter: char) -> bool {
    is_separator(letter)
        || matches!(letter, '{' | '[' | '(' | ')' | '（' | '）' | '*')
        || plain_sign(letter).is_some()
}

/// Reads the next token, and gives its line. `is_line_start` says whether nothing comes before
/// the cursor on its line.
pub(super) fn read<'a>(cursor: &mut Cursor<'a>, is_line_start: bool) -> Option<(usize, Token<'a>)> {
    let first_line = cursor.line;
    loop {
        cursor.read_while(is_separator);
        let line = cursor.line;
        let is_first = is_line_start || line > first_line;
        let token = match cursor.peek()? {
            '[' => tag(cursor),
            '{' => comment(cursor),
            '%' if is_first => Token::Comment(cursor.read_line().trim_start_matches('%')),
            '(' | '（' => {
                cursor.read_letter();
                cursor.skip_spaces();
                let goes_on = cursor.read_if('+');
                Token::Open { goes_on }
            }
            ')' | '）' => {
                cursor.read_letter();
                Token::Close
            }
            '*' if is_end(cursor, is_first) => Token::End { is_draw: false },
            '*' => continue,
            letter if plain_sign(letter).is_some() => {
                Token::Mark(cursor.read_while(|letter| plain_sign(letter).is_some()))
            }
            _ => number(cursor).unwrap_or_else(|| word(cursor)),
        };
        return Some((line, token));
    }
}

fn tag<'a>(cursor: &mut Cursor<'a>) -> Token<'a> {
    let start = *cursor;
    tag_syntax::read(cursor).map_or_else(
        || {
            *cursor = start;
            Token::BadTag(cursor.read_line())
        },
        |tag| Token::Tag(tag.into()),
    )
}

fn comment<'a>(cursor: &mut Cursor<'a>) -> Token<'a> {
    cursor.read_letter();
    let text = cursor.read_while(|letter| !matches!(letter, '{' | '}'));
    match cursor.read_if('}') {
        true => Token::Comment(text),
        false => Token::OpenComment(text),
    }
}

/// Passes over asterisks, and says whether they close a game and are not a bullet or emphasis.
fn is_end(cursor: &mut Cursor<'_>, is_line_start: bool) -> bool {
    let is_single = cursor.read_while(|letter| letter == '*').len() == 1;
    let is_apart = cursor.peek().is_none_or(ends_word);
    cursor.skip_spaces();
    let is_last = matches!(cursor.peek(), None | Some('\n' | '{' | '['));
    is_single && is_apart && (is_last || !is_line_start)
}

fn number<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let mut after = *cursor;
    let digits = after.read_while(|letter| letter.is_ascii_digit());
    let is_number = !digits.is_empty()
        && (after.read_if(')') || after.read_if(':') || after.peek().is_none_or(is_separator));
    is_number.then(|| {
        *cursor = after;
        let dots = after.read_while(|letter| matches!(letter, '.' | '…' | ' '));
        match dots.contains("..") || dots.contains('…') {
            true => Token::Number(0),
            false => Token::Number(digits.parse().unwrap_or(usize::MAX)),
        }
    })
}

/// A run of letters, and any more that a dash, an arrow or `=` joins to it across spaces.
fn word<'a>(cursor: &mut Cursor<'a>) -> Token<'a> {
    let start = *cursor;
    cursor.read_letter();
    loop {
        cursor.read_while(|letter| !ends_word(letter));
        let word = cursor.since(start);
        let next = cursor.rest.trim_start_matches(is_blank);
        let is_joined = word.ends_with(is_joint) || next.starts_with(is_joint);
        if is_joined && next.len() < cursor.rest.len() {
            cursor.read_while(is_blank);
            continue;
        }
        let is_digits = |text: &str| text.parse::<u8>().is_ok();
        return match trimmed(word) {
            word if is_draw(word) => Token::End { is_draw: true },
            word if word.strip_prefix('$').is_some_and(is_digits) => Token::Mark(word),
            word => Token::Word(word),
        };
    }
}
