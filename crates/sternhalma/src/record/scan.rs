//! Splits a record's text into tags, comments and moves.

use super::{Fault, RecordError};
use crate::text::{is_blank, is_dash, quoted, trimmed};

pub(super) enum Token<'a> {
    Tag {
        key: &'a str,
        value: String,
    },
    Comment(&'a str),
    /// What ought to be a move.
    Word(&'a str),
}

/// Yields each token with its line. Every line of the text must end in `\n` alone.
#[derive(Clone)]
pub(super) struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

pub(super) fn is_key_letter(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '-')
}

fn is_separator(letter: char) -> bool {
    is_blank(letter)
        || matches!(
            letter,
            ',' | ';' | '.' | '…' | '*' | '，' | '、' | '；' | '。'
        )
}

fn is_joint(letter: char) -> bool {
    is_dash(letter) || letter == '='
}

fn is_curly_quote(letter: char) -> bool {
    matches!(
        letter,
        '“' | '”' | '„' | '‟' | '«' | '»' | '‘' | '’' | '\'' | '＂'
    )
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Scanner {
            rest: text,
            line: 1,
        }
    }

    /// Passes over a first line that is a heading, and returns it. It is one if it begins with no
    /// tag or comment, and either tags follow it or it names no move and others do.
    pub fn title(&mut self) -> Option<&'a str> {
        self.read_while(is_blank);
        let mut after = self.clone();
        let line = after.read_while(|letter| letter != '\n');
        let is_move = |word: &str| word.parse::<crate::Route>().is_ok();
        let is_title = !line.starts_with(['[', '{'])
            && !ends_like_tag(line)
            && match after
                .clone()
                .find(|token| !matches!(token, Ok((_, Token::Comment(_)))))
            {
                Some(Ok((_, Token::Tag { .. }))) => !Scanner::new(line).all_words(is_move),
                Some(Ok((_, Token::Word(_)))) => Scanner::new(line).all_words(is_prose),
                _ => false,
            };
        is_title.then(|| {
            *self = after;
            trimmed(line)
        })
    }

    /// Whether there are words, and nothing but words that pass the test.
    fn all_words(self, test: impl Fn(&str) -> bool) -> bool {
        let passes = |token| matches!(token, Ok((_, Token::Word(word))) if test(word));
        let mut tokens = self.peekable();
        tokens.peek().is_some() && tokens.all(passes)
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }

    fn read_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.len() - self.rest.trim_start_matches(test).len())
    }

    fn read_letter(&mut self) -> Option<char> {
        let letter = self.rest.chars().next()?;
        self.advance(letter.len_utf8());
        Some(letter)
    }

    fn skip_spaces(&mut self) {
        self.read_while(|letter| letter != '\n' && is_blank(letter));
    }

    /// Passes over separators and move numbers.
    fn skip_filler(&mut self) {
        loop {
            self.read_while(is_separator);
            let after = self
                .rest
                .trim_start_matches(|letter: char| letter.is_ascii_digit());
            let digits = self.rest.len() - after.len();
            match after.chars().next() {
                _ if digits == 0 => return,
                Some(')' | ':') => self.advance(digits + 1),
                Some(letter) if !is_separator(letter) => return,
                _ => self.advance(digits),
            };
        }
    }

    fn comment(&mut self) -> Result<Token<'a>, String> {
        let unclosed = || "the comment that opens here with { is never closed with }".to_owned();
        self.read_letter();
        let text = self.read_while(|letter| !matches!(letter, '{' | '}'));
        match self.read_letter() {
            Some('}') => Ok(Token::Comment(text)),
            _ => Err(unclosed()),
        }
    }

    fn tag(&mut self) -> Result<Token<'a>, String> {
        let start = self.rest;
        self.tag_parts().ok_or_else(|| {
            let line = start.lines().next().unwrap_or_default();
            format!(
                "{} is not a tag: write one as [Name1 \"Mei\"]",
                quoted(line)
            )
        })
    }

    fn tag_parts(&mut self) -> Option<Token<'a>> {
        self.read_letter();
        self.skip_spaces();
        let key = Some(self.read_while(is_key_letter)).filter(|key| !key.is_empty())?;
        self.skip_spaces();
        let value = match self.rest.chars().next()? {
            letter if letter == '"' || is_curly_quote(letter) => self.quoted_value()?,
            _ => trimmed(self.read_while(|letter| !matches!(letter, ']' | '\n'))).to_owned(),
        };
        (self.read_letter()? == ']').then_some(Token::Tag { key, value })
    }

    /// A quote closes the value only if the tag's bracket follows, so that names may hold quotes.
    /// A value that opens with a straight quote is closed by a curly one only for want of another.
    fn quoted_value(&mut self) -> Option<String> {
        let opened_straight = self.read_letter()? == '"';
        let mut value = String::new();
        let mut curly_close = None;
        while let Some(letter) = self.read_letter().filter(|&letter| letter != '\n') {
            if letter == '\\' && self.rest.starts_with(['"', '\\', '“', '”']) {
                value.extend(self.read_letter());
                continue;
            }
            if letter == '"' || is_curly_quote(letter) {
                let mut after = self.clone();
                after.skip_spaces();
                if after.rest.starts_with(']') {
                    if letter == '"' || !opened_straight {
                        *self = after;
                        return Some(value);
                    }
                    curly_close = Some((after, value.len()));
                }
            }
            value.push(letter);
        }
        let (after, length) = curly_close?;
        *self = after;
        value.truncate(length);
        Some(value)
    }

    /// A run of letters, and any more that a dash or `=` joins to it across spaces.
    fn word(&mut self) -> Token<'a> {
        let start = self.rest;
        self.read_letter();
        loop {
            self.read_while(|letter| !is_separator(letter) && !matches!(letter, '{' | '['));
            let word = &start[..start.len() - self.rest.len()];
            let next = self.rest.trim_start_matches(is_blank);
            let is_joined = word.ends_with(is_joint) || next.starts_with(is_joint);
            if !is_joined || next.len() == self.rest.len() {
                return Token::Word(trimmed(word));
            }
            self.read_while(is_blank);
        }
    }
}

/// Whether a word cannot be even a mistyped move, which would have a part shaped like a hole's name.
fn is_prose(word: &str) -> bool {
    let is_like_hole = |part: &str| matches!(trimmed(part).as_bytes(), [row, b'0'..=b'9', ..] if row.is_ascii_alphabetic());
    !word.eq_ignore_ascii_case("pass") && !word.split(is_joint).any(is_like_hole)
}

/// Passing over a damaged tag as a heading would change the game without a word.
fn ends_like_tag(line: &str) -> bool {
    let inside = trimmed(line).strip_suffix(']').map_or("", trimmed);
    inside.ends_with(|letter| letter == '"' || is_curly_quote(letter))
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Result<(usize, Token<'a>), RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.skip_filler();
        let line = self.line;
        let token = match self.rest.chars().next()? {
            '[' => self
                .tag()
                .map_err(|why| RecordError::at(line, Fault::NotATag, why)),
            '{' => self
                .comment()
                .map_err(|why| RecordError::at(line, Fault::OpenComment, why)),
            _ => Ok(self.word()),
        };
        Some(token.map(|token| (line, token)))
    }
}
