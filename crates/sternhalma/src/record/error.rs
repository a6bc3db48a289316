//! Why a record was refused: in English, and in parts from which another language can say it.

use std::{error::Error, fmt};

use crate::{IllegalMove, ParseRulesError, PositionError, text::excerpt};

/// Why a record was refused.
///
/// ```
/// use sternhalma::{IllegalMove, Record};
///
/// let error = "1. d1-e5 n1-m5\n2. d1-e6".parse::<Record>().unwrap_err();
/// assert_eq!(error.to_string(), "line 2: corner 1 cannot play \"d1-e6\": there is no peg on d1");
/// assert_eq!((error.line(), error.code(), error.subject()), (Some(2), "illegal_move", Some("d1-e6")));
/// assert!(error.detail().is_some_and(|detail| detail.is::<IllegalMove>()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{reason}", .line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct RecordError {
    line: Option<usize>,
    fault: Box<Fault>,
    subject: Option<String>,
    advice: Option<Advice>,
    reason: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    TooLarge,
    Empty,
    NotUtf8,
    NotARecord,
    SeveralGames,
    NoSuchGame,
    LaterFormat,
    OpenComment,
    OpenVariation,
    StrayBracket,
    TooDeep,
    NotATag,
    LateTag,
    BadTag,
    ConflictingTag,
    FalseResult,
    NotAMove,
    Illegal(IllegalMove),
    Position(PositionError),
    Rules(ParseRulesError),
}

/// A likely cause of a refused move, which lies elsewhere in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Advice {
    PlayersTag,
    HoleNames,
}

impl RecordError {
    /// The line at fault, counting from 1, unless the fault is with the whole record.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    /// A stable name for the kind of fault. Later versions may add more.
    ///
    /// | Code | [`subject`](Self::subject) | [`detail`](Self::detail) |
    /// |---|---|---|
    /// | `too_large`, `empty`, `not_utf8`, `not_a_record`, `later_format` | | |
    /// | `open_comment`, `open_variation`, `stray_bracket`, `not_a_tag`, `late_tag` | | |
    /// | `several_games`, `no_such_game` | how many games there are | |
    /// | `too_deep` | the limit | |
    /// | `bad_tag`, `conflicting_tag`, `false_result` | the tag's key | |
    /// | `not_a_move` | the word | |
    /// | `illegal_move` | the move | [`IllegalMove`] |
    /// | `bad_position` | | [`PositionError`] |
    /// | `bad_rules` | | [`ParseRulesError`] |
    pub fn code(&self) -> &'static str {
        match *self.fault {
            Fault::TooLarge => "too_large",
            Fault::Empty => "empty",
            Fault::NotUtf8 => "not_utf8",
            Fault::NotARecord => "not_a_record",
            Fault::SeveralGames => "several_games",
            Fault::NoSuchGame => "no_such_game",
            Fault::OpenVariation => "open_variation",
            Fault::StrayBracket => "stray_bracket",
            Fault::TooDeep => "too_deep",
            Fault::LaterFormat => "later_format",
            Fault::OpenComment => "open_comment",
            Fault::NotATag => "not_a_tag",
            Fault::LateTag => "late_tag",
            Fault::BadTag => "bad_tag",
            Fault::ConflictingTag => "conflicting_tag",
            Fault::FalseResult => "false_result",
            Fault::NotAMove => "not_a_move",
            Fault::Illegal(_) => "illegal_move",
            Fault::Position(_) => "bad_position",
            Fault::Rules(_) => "bad_rules",
        }
    }

    /// The word at fault, shortened and safe to print.
    pub fn subject(&self) -> Option<&str> {
        self.subject.as_deref()
    }

    /// A stable name for the first advice in the message, if it gives any: `players_tag`
    /// when that tag may be missing, or `hole_names` when the file may name the holes otherwise.
    pub fn advice(&self) -> Option<&'static str> {
        self.advice.map(|advice| match advice {
            Advice::PlayersTag => "players_tag",
            Advice::HoleNames => "hole_names",
        })
    }

    /// The error of the move, position or rules at fault, to downcast. The message includes it.
    pub fn detail(&self) -> Option<&(dyn Error + 'static)> {
        match &*self.fault {
            Fault::Illegal(why) => Some(why),
            Fault::Position(why) => Some(why),
            Fault::Rules(why) => Some(why),
            _ => None,
        }
    }

    pub(super) fn whole(fault: Fault, reason: impl fmt::Display) -> RecordError {
        RecordError {
            line: None,
            fault: Box::new(fault),
            subject: None,
            advice: None,
            reason: reason.to_string(),
        }
    }

    pub(super) fn at(line: usize, fault: Fault, reason: impl fmt::Display) -> RecordError {
        RecordError {
            line: Some(line),
            ..RecordError::whole(fault, reason)
        }
    }

    pub(super) fn about(self, subject: &str) -> RecordError {
        RecordError {
            subject: Some(excerpt(subject)),
            ..self
        }
    }

    pub(super) fn advising(mut self, advice: Option<Advice>) -> RecordError {
        self.reason += match advice {
            Some(Advice::PlayersTag) => {
                ". If this is not a game of two, say so in a tag before the moves: \
                 [Players \"1\"] for solitaire, or 3, 4 or 6"
            }
            Some(Advice::HoleNames) => {
                ". The file may name the holes otherwise: here the rows are a to q from the top, \
                 and each row's holes are numbered from 1 on the left"
            }
            None => "",
        };
        self.advice = self.advice.or(advice);
        self
    }
}

/// The key cannot be given to a tag.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} cannot be a tag: a key is one word, and not one that the game itself sets")]
pub struct TagError(pub(super) String);
