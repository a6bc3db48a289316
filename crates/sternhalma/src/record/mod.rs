//! Game records: the `.halma` format.

mod decode;
mod error;
mod header;
mod read;
mod scan;
mod write;

use std::{collections::BTreeMap, str::FromStr};

use self::error::Fault;
pub use self::error::RecordError;
use crate::{Corner, Game, text::quoted};

/// The version of the format that is written, and the latest that is read.
const FORMAT: u32 = 1;

/// A game with its players' names, other tags and comments. Its text is a `.halma` file.
///
/// ```
/// use sternhalma::{Corner, Record};
///
/// let mut record: Record = "D1-E5, N1-M5 {the usual reply}".parse()?;
/// assert_eq!(record.game().turns().len(), 2);
/// assert_eq!(record.comment(2), Some("the usual reply"));
///
/// record.set_name(Corner::One, "Mei");
/// assert!(record.to_string().contains("[Name1 \"Mei\"]"));
/// # Ok::<(), sternhalma::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    game: Game,
    tags: Vec<(String, String)>,
    comments: BTreeMap<usize, String>,
}

impl Record {
    /// The size of the longest record that is read. A caller need fetch only one byte more to have
    /// a longer one refused.
    pub const MAX_BYTES: usize = 1 << 20;

    /// A record of the game, with no names or comments.
    pub fn new(game: Game) -> Record {
        Record {
            game,
            tags: Vec::new(),
            comments: BTreeMap::new(),
        }
    }

    /// Reads a file's contents, in any encoding that an editor saves in.
    ///
    /// # Errors
    ///
    /// The first thing wrong with the record, and its line.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, RecordError> {
        check_size(bytes)?;
        read::read(&decode::decode(bytes))
    }

    /// The game.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The game alone.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// Replaces the game. Tags stay, as do the comments on the moves that both games begin with.
    pub fn set_game(&mut self, game: Game) {
        let pairs = game.turns().iter().zip(self.game.turns());
        let shared = pairs.take_while(|(new, old)| new == old).count();
        self.comments.retain(|&turns, _| turns <= shared);
        self.game = game;
    }

    /// A player's name.
    pub fn name(&self, player: Corner) -> Option<&str> {
        self.tag(&format!("Name{player}"))
    }

    /// Names a player. Control characters become spaces.
    pub fn set_name(&mut self, player: Corner, name: &str) {
        self.put_tag(&format!("Name{player}"), name);
    }

    /// A seat's colour, which no other seat has.
    pub fn colour(&self, corner: Corner) -> crate::Colour {
        let stated = |corner| self.tag(&format!("Colour{corner}"))?.parse().ok();
        let wishes = self.game.start().corners().map(|it| (it, stated(it)));
        crate::Colour::share_out(wishes)[corner.index()]
    }

    /// The tags that do not follow from the game itself, names among them, in order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags
            .iter()
            .map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// The value of one of [`Record::tags`]. Capitals in the key do not matter.
    pub fn tag(&self, key: &str) -> Option<&str> {
        self.tags()
            .find(|(known, _)| known.eq_ignore_ascii_case(key))
            .map(|(_, value)| value)
    }

    /// Adds or replaces a tag. Control characters in the value become spaces.
    ///
    /// # Errors
    ///
    /// If the key is not one word, or is one that follows from the game, such as `Result`.
    pub fn set_tag(&mut self, key: &str, value: &str) -> Result<(), TagError> {
        if key.is_empty() || !key.chars().all(scan::is_key_letter) || header::is_reserved(key) {
            return Err(TagError(quoted(key)));
        }
        self.put_tag(key, value);
        Ok(())
    }

    fn put_tag(&mut self, key: &str, value: &str) {
        let value = one_line(value);
        match self
            .tags
            .iter_mut()
            .find(|(known, _)| known.eq_ignore_ascii_case(key))
        {
            Some(tag) => tag.1 = value,
            None => self.tags.push((key.to_owned(), value)),
        }
    }

    /// The comment that follows this many moves.
    pub fn comment(&self, turns: usize) -> Option<&str> {
        self.comments.get(&turns).map(String::as_str)
    }

    /// Sets the comment that follows this many moves, or removes it if the text is blank. Control
    /// characters become spaces, and braces become parentheses.
    pub fn set_comment(&mut self, turns: usize, text: &str) {
        match comment_text(text) {
            text if text.is_empty() => self.comments.remove(&turns),
            text => self.comments.insert(turns, text),
        };
    }
}

fn one_line(text: &str) -> String {
    text.replace(
        |letter: char| letter.is_control() || decode::is_line_end(letter),
        " ",
    )
}

fn comment_text(text: &str) -> String {
    one_line(text).trim().replace('{', "(").replace('}', ")")
}

fn check_size(bytes: &[u8]) -> Result<(), RecordError> {
    if bytes.len() > Record::MAX_BYTES {
        return Err(RecordError::whole(
            Fault::TooLarge,
            "the record is larger than 1 MiB",
        ));
    }
    Ok(())
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        check_size(text.as_bytes())?;
        read::read(text)
    }
}

/// The key cannot be given to a tag.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} cannot be a tag: a key is one word, and not one that the game itself sets")]
pub struct TagError(String);
