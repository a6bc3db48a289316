//! The ways to read a record.

use std::{num::NonZeroUsize, str::FromStr};

use super::{
    decode::{decode, plain_text},
    error::{Fault, RecordError},
    header::check_format,
    model::{Record, check_size},
    replay::replay,
    scan::{Item, scan},
    split,
    tags::is_single,
    token::Token,
    words::is_prose,
};
use crate::text::trimmed;

const TOO_LARGE: &str = "the record is larger than 1 MiB";

impl Record {
    /// Reads a file that holds one game, in UTF-8, or in UTF-16 with its byte order mark.
    ///
    /// # Errors
    ///
    /// The first thing wrong with the file, and its line.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, RecordError> {
        check_size(bytes.len(), TOO_LARGE)?;
        read(&decode(bytes)?, None)
    }

    /// Reads one of a file's games, counting from 1. The moves of the others are not checked.
    ///
    /// ```
    /// use sternhalma::Record;
    ///
    /// let file = b"1. d1-e5 n1-m5 *\n1. d2-e6 *";
    /// let refusal = Record::from_bytes(file).unwrap_err();
    /// assert_eq!((refusal.code(), refusal.subject()), ("several_games", Some("2")));
    ///
    /// let second = Record::nth_from_bytes(file, 2.try_into()?)?;
    /// assert_eq!(second.game().turns().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Record::from_bytes`], or if the file has fewer games.
    pub fn nth_from_bytes(bytes: &[u8], number: NonZeroUsize) -> Result<Record, RecordError> {
        check_size(bytes.len(), TOO_LARGE)?;
        read(&decode(bytes)?, Some(number))
    }

    /// Reads a record's text that the caller has kept itself, and so sets no limit on its size.
    ///
    /// # Errors
    ///
    /// As for [`Record::from_bytes`].
    pub fn from_stored(text: &str) -> Result<Record, RecordError> {
        read(text, None)
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        check_size(text.len(), TOO_LARGE)?;
        read(text, None)
    }
}

fn read(text: &str, number: Option<NonZeroUsize>) -> Result<Record, RecordError> {
    let text = plain_text(text)?;
    let items = scan(&text);
    check_is_record(&items)?;
    let games = split::games(&items);
    let chosen = games.get(number.map_or(0, |number| number.get() - 1));
    // A later format may part its games in other ways, so this comes before counting them.
    check_formats(chosen.unwrap_or(&games[0]))?;
    let count = games.len();
    let refusal = match (chosen, number, games.get(1).and_then(|game| game.first())) {
        (Some(game), Some(_), _) | (Some(game), None, None) => return replay(game),
        (Some(_), None, Some(second)) => {
            let reason = format!(
                "a second game begins here. The file holds {count} games: choose one by its \
                 number, from 1 to {count}"
            );
            RecordError::at(second.line, Fault::SeveralGames, reason)
        }
        (None, ..) => {
            let games = if count == 1 { "game" } else { "games" };
            let reason = format!("the file holds only {count} {games}");
            RecordError::whole(Fault::NoSuchGame, reason)
        }
    };
    Err(refusal.about(&count.to_string()))
}

fn check_formats(items: &[Item<'_>]) -> Result<(), RecordError> {
    items.iter().try_for_each(|item| match &item.token {
        Token::Tag(tag) if tag.key.eq_ignore_ascii_case("Format") => {
            check_format(item.line, trimmed(&tag.value))
        }
        _ => Ok(()),
    })
}

/// A file with nothing like a tag or a move in it has no line to mend.
fn check_is_record(items: &[Item<'_>]) -> Result<(), RecordError> {
    let is_of_a_game = |item: &Item<'_>| match &item.token {
        Token::Tag(tag) => tag.is_quoted || is_single(tag.key),
        Token::BadTag(text) => trimmed(&text[1..]).starts_with(|it| !"{[\"".contains(it)),
        Token::Word(word) => !is_prose(word) && !word.contains('"'),
        Token::OpenComment(text) => !is_json(text),
        _ => false,
    };
    let is_remark = |item: &Item<'_>| matches!(item.token, Token::Comment(text) if !is_json(text));
    let (fault, reason) = match items.iter().all(is_remark) {
        _ if items.iter().any(is_of_a_game) => return Ok(()),
        true => (Fault::Empty, "the record is empty"),
        false => (Fault::NotARecord, "this is not a game record"),
    };
    let reason = format!("{reason}: it has no tags and no moves");
    Err(RecordError::whole(fault, reason))
}

/// Whether what follows a `{` begins as a JSON object does.
fn is_json(text: &str) -> bool {
    trimmed(text).starts_with('"')
}
