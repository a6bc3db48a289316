//! What a person thinks of a move, in the signs that chess uses.

use std::fmt;

/// A person's opinion of a move, written straight after it.
///
/// ```
/// use sternhalma::{Mark, Record};
///
/// let record: Record = "1. d1-e5 n1-m5?!".parse()?;
/// assert_eq!((record.mark(1), record.mark(2)), (None, Some(Mark::Dubious)));
/// # Ok::<(), sternhalma::RecordError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// `!`
    Good,
    /// `?`
    Mistake,
    /// `!!`
    Brilliant,
    /// `??`
    Blunder,
    /// `!?`
    Interesting,
    /// `?!`
    Dubious,
}

impl Mark {
    /// In the order of the numbers that PGN gives them, `$1` to `$6`.
    pub const ALL: [Mark; 6] = [
        Self::Good,
        Self::Mistake,
        Self::Brilliant,
        Self::Blunder,
        Self::Interesting,
        Self::Dubious,
    ];

    /// The sign that records use.
    pub const fn as_str(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }

    pub(super) fn read(text: &str) -> Option<Mark> {
        if let Some(number) = text.strip_prefix('$') {
            let index = number.parse::<usize>().ok()?.checked_sub(1)?;
            return Mark::ALL.get(index).copied();
        }
        let plain: String = text.chars().filter_map(plain_sign).collect();
        Mark::ALL.into_iter().find(|mark| mark.as_str() == plain)
    }
}

/// What a character of a mark is in ASCII.
pub(super) fn plain_sign(letter: char) -> Option<&'static str> {
    Some(match letter {
        '!' | '！' => "!",
        '?' | '？' => "?",
        '‼' => "!!",
        '⁇' => "??",
        '⁉' => "!?",
        '⁈' => "?!",
        _ => return None,
    })
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
