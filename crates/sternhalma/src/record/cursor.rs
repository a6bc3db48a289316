//! A place in a text, and its line.

use crate::text::is_blank;

/// Every line of the text must end in `\n` alone.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub rest: &'a str,
    pub line: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Cursor {
            rest: text,
            line: 1,
        }
    }

    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next()
    }

    pub fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    pub fn read_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.len() - self.rest.trim_start_matches(test).len())
    }

    pub fn read_letter(&mut self) -> Option<char> {
        let letter = self.peek()?;
        self.advance(letter.len_utf8());
        Some(letter)
    }

    /// Passes over this letter if it is next, and says whether it was.
    pub fn read_if(&mut self, letter: char) -> bool {
        self.peek() == Some(letter) && self.read_letter().is_some()
    }

    pub fn read_line(&mut self) -> &'a str {
        self.read_while(|letter| letter != '\n')
    }

    /// Stays on the line.
    pub fn skip_spaces(&mut self) {
        self.read_while(|letter| letter != '\n' && is_blank(letter));
    }

    /// What has been read since `start`.
    pub fn since(&self, start: Cursor<'a>) -> &'a str {
        &start.rest[..start.rest.len() - self.rest.len()]
    }
}
