//! A record's text.

use std::fmt;

use super::{FORMAT, Record, header::result_text};
use crate::Position;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        if let Some(comment) = self.comment(0) {
            write!(f, "\n{{{comment}}}")?;
        }
        self.write_moves(f)
    }
}

impl Record {
    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tag = |key: &str, value: &dyn fmt::Display| {
            let value = value.to_string().replace('\\', "\\\\").replace('"', "\\\"");
            writeln!(f, "[{key} \"{value}\"]")
        };
        let start = self.game.start();
        tag("Format", &FORMAT)?;
        tag("Players", &start.players())?;
        tag("Rules", &start.rules())?;
        tag("First", &start.turn())?;
        if Position::new(start.players(), start.rules(), start.turn()).as_ref() != Ok(start) {
            tag("Position", start)?;
        }
        for (key, value) in &self.tags {
            tag(key, value)?;
        }
        tag("Result", &result_text(&self.game))?;
        match self.game.outcome() {
            Some(outcome) => tag("Termination", &outcome.reason),
            None => Ok(()),
        }
    }

    fn write_moves(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.game.start().turn().index();
        let (mut round, mut last_seat) = (0, usize::MAX);
        for (played, turn) in (1..).zip(self.game.turns()) {
            let seat = (turn.corner.index() + 6 - first) % 6;
            if seat <= last_seat {
                round += 1;
                write!(f, "\n{round}.")?;
            }
            last_seat = seat;
            write!(f, " {}", turn.route)?;
            if let Some(comment) = self.comment(played) {
                write!(f, " {{{comment}}}")?;
            }
        }
        writeln!(f)
    }
}
