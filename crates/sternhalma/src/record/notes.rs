//! What is written beside the moves: marks, comments and variations.

use super::mark::Mark;
use crate::{Turn, text::one_line};

/// Moves that might have been played, with their own marks, comments and variations.
///
/// Its methods count moves from its own start, as those of a [`Record`](crate::Record) count from
/// the game's.
///
/// ```
/// use sternhalma::Record;
///
/// let record: Record = "1. d1-e5 n1-m5 (1... n4-m9 {the mirror image} 2. b1-d1)".parse()?;
/// let [variation] = record.variations(1) else { unreachable!() };
/// assert_eq!(variation.turns()[0].route.to_string(), "n4-m9");
/// assert_eq!(variation.comment(1), Some("the mirror image"));
/// # Ok::<(), sternhalma::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    pub(super) turns: Vec<Turn>,
    pub(super) notes: Notes,
}

impl Variation {
    /// How deep variations may lie within each other.
    pub const MAX_DEPTH: usize = 100;

    /// Its moves, of which there is at least one.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The mark on the last of this many moves.
    pub fn mark(&self, turns: usize) -> Option<Mark> {
        self.notes.at(turns).mark
    }

    /// The comment that follows this many moves.
    pub fn comment(&self, turns: usize) -> Option<&str> {
        self.notes.at(turns).comment.as_deref()
    }

    /// The variations that branch off after this many moves.
    pub fn variations(&self, turns: usize) -> &[Variation] {
        &self.notes.at(turns).variations
    }

    /// All that it holds, for a comment, where it cannot stay a variation.
    pub(super) fn in_words(&self) -> String {
        let mut words = Vec::new();
        for played in 0..=self.turns.len() {
            let note = self.notes.at(played);
            let mark = note.mark.map_or("", Mark::as_str);
            let turn = self.turns[..played].last();
            words.extend(turn.map(|turn| format!("{}{mark}", turn.route)));
            words.extend(note.comment.clone());
            words.extend(note.variations.iter().map(Variation::in_words));
        }
        format!("({})", words.join(" "))
    }
}

/// What a person wrote at one position: about the move that led there, and the moves from there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Note {
    pub mark: Option<Mark>,
    pub comment: Option<String>,
    pub variations: Vec<Variation>,
}

static NO_NOTE: Note = Note {
    mark: None,
    comment: None,
    variations: Vec::new(),
};

impl Note {
    pub fn is_empty(&self) -> bool {
        self.mark.is_none() && self.comment.is_none() && self.variations.is_empty()
    }

    pub fn add_comment(&mut self, text: &str) {
        match (&mut self.comment, comment_text(text)) {
            (Some(comment), Some(text)) => comment.extend([" ", &text]),
            (none @ None, text) => *none = text,
            (Some(_), None) => {}
        }
    }
}

/// The text as it can stand between braces, unless it is blank.
pub(super) fn comment_text(text: &str) -> Option<String> {
    let text = one_line(text).trim().replace('{', "(").replace('}', ")");
    (!text.is_empty()).then_some(text)
}

/// The notes of one line of play, in order, each with the number of moves before it. None of them
/// is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes(pub Vec<(usize, Note)>);

impl Notes {
    fn find(&self, turns: usize) -> Result<usize, usize> {
        self.0.binary_search_by_key(&turns, |&(at, _)| at)
    }

    pub fn at(&self, turns: usize) -> &Note {
        self.find(turns).map_or(&NO_NOTE, |index| &self.0[index].1)
    }

    pub fn edit<T>(&mut self, turns: usize, change: impl FnOnce(&mut Note) -> T) -> T {
        let index = self.find(turns).unwrap_or_else(|index| {
            self.0.insert(index, (turns, Note::default()));
            index
        });
        let result = change(&mut self.0[index].1);
        if self.0[index].1.is_empty() {
            self.0.remove(index);
        }
        result
    }

    /// Takes the notes on the moves after the first `turns`, as those of a line that starts there.
    pub fn split_off(&mut self, turns: usize) -> Notes {
        let later = self
            .0
            .drain(self.0.partition_point(|&(at, _)| at <= turns)..);
        Notes(later.map(|(at, note)| (at - turns, note)).collect())
    }

    /// The reverse of [`Notes::split_off`].
    pub fn append(&mut self, turns: usize, later: Notes) {
        (self.0).extend(later.0.into_iter().map(|(at, note)| (at + turns, note)));
    }
}
