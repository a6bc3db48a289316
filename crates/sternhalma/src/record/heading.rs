//! Telling a heading from a line of moves.

use std::iter;

use super::{
    cursor::Cursor,
    tag_syntax::{ends_like_tag, holds_tag},
    token::{self, Token},
    words::{is_hole, is_label, is_prose, is_win},
};
use crate::text::{is_blank, trimmed};

/// How many lines and comments are searched for the tags that follow a heading.
const LOOK_AHEAD: usize = 8;

/// What the words of one line are.
#[derive(Default)]
struct Words {
    has_prose: bool,
    has_holes: bool,
    has_move: bool,
    has_comment: bool,
}

impl Words {
    fn of(line: &str) -> Words {
        let (mut cursor, mut words) = (Cursor::new(line), Words::default());
        let mut lone_holes = 0;
        for (_, token) in iter::from_fn(|| token::read(&mut cursor, false)) {
            match token {
                Token::Word(word) if is_win(word) => {}
                Token::Word(word) if is_prose(word) => words.has_prose = true,
                Token::Word(word) => {
                    // Two holes may be a move in words, "d1 to e5", which a title would swallow.
                    lone_holes += usize::from(is_hole(word));
                    words.has_holes = true;
                    words.has_move |= !is_label(word) || lone_holes > 1;
                }
                Token::Comment(_) | Token::OpenComment(_) => words.has_comment = true,
                _ => {}
            }
        }
        words
    }

    fn are_prose(&self) -> bool {
        self.has_prose && !self.has_move && !self.has_comment
    }
}

/// Passes over the next line if it is a heading: one with ordinary words and no move, or, where a
/// game may begin, nearly any that tags follow.
pub(super) fn read<'a>(cursor: &mut Cursor<'a>, may_begin_game: bool) -> Option<&'a str> {
    let mut after = *cursor;
    let line = after.read_line();
    // Passing over a damaged tag as a heading would change the game without a word.
    if line.starts_with(['[', '{', '%']) || ends_like_tag(line) || holds_tag(line) {
        return None;
    }
    let words = Words::of(line);
    let may_be_title =
        may_begin_game && !words.has_comment && (words.has_prose || !words.has_holes);
    (words.are_prose() || may_be_title && do_tags_follow(after)).then(|| {
        *cursor = after;
        trimmed(line)
    })
}

fn do_tags_follow(mut cursor: Cursor<'_>) -> bool {
    for _ in 0..LOOK_AHEAD {
        cursor.read_while(is_blank);
        match cursor.peek() {
            Some('[') => return true,
            Some('{' | '%') => drop(token::read(&mut cursor, true)),
            _ if Words::of(cursor.read_line()).are_prose() => {}
            _ => break,
        }
    }
    false
}
