//! What a review adds to a record, kept apart from what people wrote.
//!
//! In a file a note is a comment that ends in a checksum of its own words: `{Review: … [#1a2b3c4d]}`.
//! Whoever edits those words makes the checksum false, and the comment theirs.

use super::{model::Record, notes::comment_text};
use crate::{Corner, text::trimmed};

const OPENING: &str = "Review: ";
const SEAL: &str = " [#";

/// The comment that holds a note.
pub(super) fn seal(note: &str) -> String {
    // FNV-1a. Files hold it, so it cannot change.
    let step = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let checksum = note.bytes().fold(0x811c_9dc5, step);
    format!("{OPENING}{note}{SEAL}{checksum:08x}]")
}

/// The note with which a comment begins, and whatever a person has added after it.
pub(super) fn unseal(comment: &str) -> Option<(&str, &str)> {
    let (note, _) = comment.strip_prefix(OPENING)?.split_once(SEAL)?;
    let rest = comment.strip_prefix(&seal(note))?;
    (comment_text(note)? == note).then_some((note, rest))
}

fn accuracy_key(corner: Corner) -> String {
    format!("Accuracy{corner}")
}

impl Record {
    /// What a review said about the last of this many moves.
    pub fn review_note(&self, turns: usize) -> Option<&str> {
        self.review_notes.get(&turns).map(String::as_str)
    }

    /// Sets what a review says about the last of this many moves, if the game has so many, or
    /// removes it if the text is blank. A person's comment there is left alone.
    ///
    /// ```
    /// use sternhalma::Record;
    ///
    /// let mut record: Record = "1. d1-e5 {Club Review: this is book}".parse()?;
    /// record.set_review_note(1, "inaccuracy. Better was d1-e6.");
    ///
    /// let mut opened: Record = record.to_text()?.parse()?;
    /// assert_eq!(opened.review_note(1), Some("inaccuracy. Better was d1-e6."));
    /// opened.clear_review();
    /// assert_eq!(opened.review_note(1), None);
    /// assert_eq!(opened.comment(1), Some("Club Review: this is book"));
    /// # Ok::<(), sternhalma::RecordError>(())
    /// ```
    pub fn set_review_note(&mut self, turns: usize, text: &str) {
        let Some(note) = comment_text(text).filter(|_| turns <= self.game.turns().len()) else {
            self.review_notes.remove(&turns);
            return;
        };
        // Version 0.1.0 ended the comment with its note, and wrote no checksum. That note is surely
        // the program's only if it is the very one that it would write now.
        let unsealed = format!(" {OPENING}{note}");
        let comment = format!(" {}", self.comment(turns).unwrap_or_default());
        self.set_comment(turns, comment.trim_end_matches(&unsealed));
        self.review_notes.insert(turns, note.replace(SEAL, " [ #"));
    }

    /// Sets a player's accuracy, to the nearest whole number from 0 to 100.
    pub fn set_accuracy(&mut self, corner: Corner, percent: f32) {
        let percent = percent.round_ties_even().min(100.0) as u8;
        self.tags.put_parsed(&accuracy_key(corner), Some(percent));
    }

    /// Removes a review's notes and accuracies, and nothing that a person wrote.
    pub fn clear_review(&mut self) {
        self.review_notes.clear();
        self.clear_accuracies();
    }

    pub(super) fn clear_accuracies(&mut self) {
        let keys = Corner::ALL.map(accuracy_key);
        let is_accuracy = |key: &str, value: &str| {
            let value = trimmed(value);
            keys.iter().any(|it| it.eq_ignore_ascii_case(key))
                && (value.is_empty() || value.parse::<u8>().is_ok())
        };
        self.tags.retain(|key, value| !is_accuracy(key, value));
    }
}
