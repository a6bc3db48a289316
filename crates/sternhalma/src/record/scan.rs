//! Splits a text into tokens. It never fails, so that one damaged game does not hide the others.

use super::{
    cursor::Cursor,
    heading,
    token::{self, Token},
};
use crate::text::is_blank;

pub(super) struct Item<'a> {
    pub token: Token<'a>,
    pub line: usize,
    pub gap: Gap,
}

/// What lies between a token and the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Space,
    NewLine,
    BlankLine,
}

impl Gap {
    fn of(line_ends: usize) -> Gap {
        [Gap::Space, Gap::NewLine, Gap::BlankLine][line_ends.min(2)]
    }
}

/// Every line of the text must end in `\n` alone.
pub(super) fn scan(text: &str) -> Vec<Item<'_>> {
    let (mut cursor, mut items) = (Cursor::new(text), Vec::new());
    let mut may_begin_game = true;
    loop {
        let last_line = cursor.line;
        cursor.read_while(is_blank);
        let gap = match items.is_empty() {
            true => Gap::BlankLine,
            false => Gap::of(cursor.line - last_line),
        };
        let may_be_heading = gap == Gap::BlankLine || may_begin_game && gap == Gap::NewLine;
        let heading = (may_be_heading && !cursor.rest.is_empty())
            .then(|| heading::read(&mut cursor, may_begin_game))
            .flatten()
            .map(|text| (cursor.line, Token::Heading(text)));
        let Some((line, token)) = heading.or_else(|| token::read(&mut cursor, gap > Gap::Space))
        else {
            return items;
        };
        may_begin_game = match token {
            Token::Heading(_) | Token::Comment(_) => may_begin_game,
            Token::End { .. } => true,
            _ => false,
        };
        let gap = gap.max(Gap::of(line - last_line));
        items.push(Item { token, line, gap });
    }
}
