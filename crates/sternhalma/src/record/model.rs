//! What a record holds.

use std::collections::BTreeMap;

use super::{
    error::{Fault, RecordError, TagError},
    mark::Mark,
    notes::{Notes, Variation, comment_text},
    stand_ins::StandIns,
    tags::{Tags, is_key_letter, is_reserved},
};
use crate::{Game, text::quoted};

/// A game with all that is known about it: who played, when and how, and what was written beside
/// the moves. Its text is a `.halma` file.
///
/// ```
/// use sternhalma::{Corner, Record};
///
/// let mut record: Record = "D1-E5, N1-M5 {the usual reply}".parse()?;
/// assert_eq!(record.game().turns().len(), 2);
/// assert_eq!(record.comment(2), Some("the usual reply"));
///
/// record.set_name(Corner::One, "Mei");
/// assert!(record.to_text()?.contains("[Name1 \"Mei\"]"));
/// # Ok::<(), sternhalma::RecordError>(())
/// ```
///
/// All its text has been through [`one_line`](crate::one_line), and so is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) game: Game,
    pub(super) tags: Tags,
    /// Follows from the tags and the game.
    pub(super) stand_ins: StandIns,
    pub(super) notes: Notes,
    pub(super) review_notes: BTreeMap<usize, String>,
}

impl Record {
    /// The size of the longest file that is read. A caller need fetch only one byte more to have
    /// a longer one refused.
    pub const MAX_BYTES: usize = 1 << 20;

    /// A record of the game, with no names or comments.
    pub fn new(game: Game) -> Record {
        Record::with_tags(game, Tags::default())
    }

    pub(super) fn with_tags(game: Game, tags: Tags) -> Record {
        Record {
            stand_ins: StandIns::read(&tags, &game),
            game,
            tags,
            notes: Notes::default(),
            review_notes: BTreeMap::new(),
        }
    }

    /// The game.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The game alone.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// The tags that do not follow from the game itself, names among them, in order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter()
    }

    /// The value of one of [`Record::tags`]. Capitals in the key do not matter.
    pub fn tag(&self, key: &str) -> Option<&str> {
        self.tags.get(key)
    }

    /// Adds or replaces a tag.
    ///
    /// # Errors
    ///
    /// If the key is not one word, or is one that follows from the game, such as `Result`.
    pub fn set_tag(&mut self, key: &str, value: &str) -> Result<(), TagError> {
        if key.is_empty() || !key.chars().all(is_key_letter) || is_reserved(key) {
            return Err(TagError(quoted(key)));
        }
        self.tags.put(key, value);
        self.stand_ins = StandIns::read(&self.tags, &self.game);
        Ok(())
    }

    /// A person's comment that follows this many moves.
    pub fn comment(&self, turns: usize) -> Option<&str> {
        self.notes.at(turns).comment.as_deref()
    }

    /// Sets the comment that follows this many moves, if the game has so many, or removes it if the
    /// text is blank. Braces become parentheses.
    pub fn set_comment(&mut self, turns: usize, text: &str) {
        if turns <= self.game.turns().len() {
            (self.notes).edit(turns, |note| note.comment = comment_text(text));
        }
    }

    /// A person's mark on the last of this many moves.
    pub fn mark(&self, turns: usize) -> Option<Mark> {
        self.notes.at(turns).mark
    }

    /// Sets or removes the mark on the last of this many moves, if there is such a move.
    pub fn set_mark(&mut self, turns: usize, mark: Option<Mark>) {
        if (1..=self.game.turns().len()).contains(&turns) {
            self.notes.edit(turns, |note| note.mark = mark);
        }
    }

    /// Removes every comment, mark and variation of a person's.
    pub fn clear_notes(&mut self) {
        self.notes = Notes::default();
    }

    /// The variations that branch off after this many moves.
    pub fn variations(&self, turns: usize) -> &[Variation] {
        &self.notes.at(turns).variations
    }
}

pub(super) fn check_size(bytes: usize, reason: &str) -> Result<(), RecordError> {
    match bytes {
        ..=Record::MAX_BYTES => Ok(()),
        _ => Err(RecordError::whole(Fault::TooLarge, reason)),
    }
}
