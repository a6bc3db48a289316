//! A record's text.

use std::{collections::BTreeMap, fmt};

use super::{
    error::RecordError,
    header::FORMAT,
    model::{Record, check_size},
    notes::{Note, Notes, Variation},
    result::result_text,
    review::{seal, unseal},
};
use crate::{Corner, Position, Termination, Turn};

/// The text, however long. [`Record::to_text`] also makes sure that it can be opened again.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        let rounds = Rounds {
            first: self.game.start().turn(),
            number: 0,
            last_seat: usize::MAX,
        };
        let line = Line {
            turns: self.game.turns(),
            notes: &self.notes,
            review_notes: &self.review_notes,
        };
        line.write(f, rounds, "\n", "\n")?;
        writeln!(f)
    }
}

impl Record {
    /// The text of a file that [`Record::from_bytes`] will read as this record.
    ///
    /// # Errors
    ///
    /// If that would be longer than [`Record::MAX_BYTES`]. A record that was read can be, since
    /// the program writes out what people leave out.
    pub fn to_text(&self) -> Result<String, RecordError> {
        let text = self.to_string();
        let reason = "the record would be larger than 1 MiB, and so could not be opened again";
        check_size(text.len(), reason).map(|()| text)
    }

    /// By how much the text can grow before [`Record::to_text`] fails. Ask before starting on work
    /// that adds to it: a move takes about 12 bytes, and a review's note about 150.
    ///
    /// ```
    /// use sternhalma::{Game, Record};
    ///
    /// let mut record = Record::new(Game::default());
    /// record.set_comment(0, &"x".repeat(record.spare_bytes()));
    /// assert_eq!(record.spare_bytes(), 0);
    /// assert_eq!(record.to_text().unwrap_err().code(), "too_large");
    /// ```
    pub fn spare_bytes(&self) -> usize {
        Record::MAX_BYTES.saturating_sub(self.to_string().len())
    }

    /// The earliest that can hold the record, so that as many programs as possible can open it.
    fn format(&self) -> u32 {
        let is_plain =
            |(_, note): &(usize, Note)| note.mark.is_none() && note.variations.is_empty();
        let has_new_ending = self.game.outcome().is_some_and(|outcome| {
            use Termination::{Aborted, Adjudicated, Timeout};
            matches!(outcome.reason, Timeout | Aborted | Adjudicated)
        });
        match self.notes.0.iter().all(is_plain) && !has_new_ending {
            true => 1,
            false => FORMAT,
        }
    }

    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tag = |key: &str, value: &dyn fmt::Display| {
            let value = value.to_string().replace('\\', "\\\\").replace('"', "\\\"");
            writeln!(f, "[{key} \"{value}\"]")
        };
        let start = self.game.start();
        tag("Format", &self.format())?;
        tag("Players", &start.players())?;
        tag("Rules", &start.rules())?;
        tag("First", &start.turn())?;
        if Position::new(start.players(), start.rules(), start.turn()).as_ref() != Ok(start) {
            tag("Position", start)?;
        }
        for (key, value) in self.tags() {
            tag(key, &value)?;
        }
        tag("Result", &result_text(&self.game))?;
        match self.game.outcome() {
            Some(outcome) => tag("Termination", &outcome.reason),
            None => Ok(()),
        }
    }
}

/// Numbers the rounds, in which players who have finished no longer move.
#[derive(Clone, Copy)]
struct Rounds {
    first: Corner,
    number: usize,
    last_seat: usize,
}

impl Rounds {
    /// Counts a move, and says whether it begins a round.
    fn count(&mut self, mover: Corner) -> bool {
        let seat = (mover.index() + 6 - self.first.index()) % 6;
        let is_new = seat <= std::mem::replace(&mut self.last_seat, seat);
        self.number += usize::from(is_new);
        is_new
    }
}

/// The game's moves, or a variation's.
struct Line<'a> {
    turns: &'a [Turn],
    notes: &'a Notes,
    review_notes: &'a BTreeMap<usize, String>,
}

impl Line<'_> {
    /// `gap` goes before the first thing written, and `round_gap` before each later round.
    fn write<'a>(
        &self,
        f: &mut fmt::Formatter<'_>,
        mut rounds: Rounds,
        mut gap: &'a str,
        round_gap: &'a str,
    ) -> fmt::Result {
        for comment in self.comments(0) {
            write!(f, "{gap}{{{comment}}}")?;
            gap = round_gap;
        }
        for (played, turn) in self.turns.iter().enumerate() {
            let before = rounds;
            match (rounds.count(turn.corner), played) {
                (true, _) => write!(f, "{gap}{}.", rounds.number)?,
                (false, 0) => write!(f, "{gap}{}...", rounds.number)?,
                (false, _) => {}
            }
            gap = round_gap;
            write!(f, " {}", turn.route)?;
            if let Some(mark) = self.notes.at(played + 1).mark {
                write!(f, "{mark}")?;
            }
            for comment in self.comments(played + 1) {
                write!(f, " {{{comment}}}")?;
            }
            for variation in &self.notes.at(played).variations {
                write_variation(f, " (", variation, before)?;
            }
        }
        for variation in &self.notes.at(self.turns.len()).variations {
            write_variation(f, &format!("{gap}(+ "), variation, rounds)?;
        }
        Ok(())
    }

    fn comments(&self, turns: usize) -> impl Iterator<Item = String> {
        // The space stops a person's copy of a note from being read as the review's.
        let own = (self.notes.at(turns).comment.iter()).map(|text| match unseal(text) {
            Some(_) => format!(" {text}"),
            None => text.clone(),
        });
        own.chain(self.review_notes.get(&turns).map(|note| seal(note)))
    }
}

fn write_variation(
    f: &mut fmt::Formatter<'_>,
    opening: &str,
    variation: &Variation,
    rounds: Rounds,
) -> fmt::Result {
    let line = Line {
        turns: &variation.turns,
        notes: &variation.notes,
        review_notes: &BTreeMap::new(),
    };
    line.write(f, rounds, opening, " ")?;
    f.write_str(")")
}
