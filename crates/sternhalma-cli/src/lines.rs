//! Reading another program's lines in bounded memory.

use std::io::{self, BufRead, Read};

use crate::text::printable;

/// The longest line that is read, in bytes. A record has the same limit.
const MAX_LINE: usize = 1 << 20;
const LONGEST_EXCERPT: usize = 120;

/// A line without its ending, or the reason why it has no text and how it starts.
#[derive(Debug, PartialEq)]
pub enum Line {
    Text(String),
    NotUtf8(String),
    TooLong(String),
}

/// An iterator over lines that, unlike [`BufRead::lines`], never holds more than [`MAX_LINE`].
pub struct Lines<R> {
    input: R,
    inside_long_line: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            inside_long_line: false,
        }
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        // A long line is reported before its end is sought, because it may have none.
        if std::mem::take(&mut self.inside_long_line) {
            self.input.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        let mut capped = self.input.by_ref().take(MAX_LINE as u64 + 1);
        if capped.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let start = |bytes: &[u8]| {
            String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST_EXCERPT)]).into_owned()
        };
        if bytes.pop_if(|byte| *byte == b'\n').is_none() && bytes.len() > MAX_LINE {
            self.inside_long_line = true;
            return Ok(Some(Line::TooLong(start(&bytes))));
        }
        bytes.pop_if(|byte| *byte == b'\r');
        Ok(Some(match String::from_utf8(bytes) {
            Ok(text) => Line::Text(text),
            Err(error) => Line::NotUtf8(start(error.as_bytes())),
        }))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// The start of a text from another program, short and safe enough to repeat in a message.
pub fn excerpt(text: &str) -> String {
    let end = text.char_indices().nth(LONGEST_EXCERPT);
    printable(&end.map_or(text.to_owned(), |(index, _)| format!("{}…", &text[..index])))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(line: &str) -> Line {
        Line::Text(line.to_owned())
    }

    #[test]
    fn a_bad_line_does_not_spoil_the_next() {
        let longest = "x".repeat(MAX_LINE);
        let input = [
            b"a\r\n\xff\n",
            longest.as_bytes(),
            b"\n",
            longest.as_bytes(),
            b"xy\n\nlast",
        ]
        .concat();
        let lines: Vec<Line> = Lines::new(&input[..]).map(Result::unwrap).collect();
        let expected = [
            text("a"),
            Line::NotUtf8("\u{fffd}".to_owned()),
            text(&longest),
            Line::TooLong("x".repeat(LONGEST_EXCERPT)),
            text(""),
            text("last"),
        ];
        assert!(lines == expected);
    }

    #[test]
    fn an_endless_line_is_reported() {
        let mut lines = Lines::new(io::BufReader::new(io::repeat(b'x')));
        assert!(matches!(lines.next(), Some(Ok(Line::TooLong(_)))));
    }
}
