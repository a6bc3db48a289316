//! A record's tags, in their order and as they were spelt.

use std::{fmt, str::FromStr};

use crate::{
    Corner,
    text::{one_line, trimmed},
};

/// These follow from the game, and are written from it.
const RESERVED: [&str; 7] = [
    "Format",
    "Players",
    "Rules",
    "First",
    "Position",
    "Result",
    "Termination",
];

pub(super) const DATE: &str = "Date";
pub(super) const MOVE_SECONDS: &str = "MoveSeconds";
pub(super) const CLOCK: &str = "Clock";
pub(super) const MOVE_DAYS: &str = "MoveDays";
pub(super) const HINTS: &str = "Hints";
pub(super) const COMPUTER_MOVES: &str = "ComputerMoves";
pub(super) const RESIGNATIONS: &str = "Resignations";
pub(super) const WHOLE_TEAMS: &str = "WholeTeams";
pub(super) const PLAYED_ON_AFTER: &str = "PlayedOnAfter";
const OF_THE_GAME: [&str; 9] = [
    DATE,
    MOVE_SECONDS,
    CLOCK,
    MOVE_DAYS,
    HINTS,
    COMPUTER_MOVES,
    RESIGNATIONS,
    WHOLE_TEAMS,
    PLAYED_ON_AFTER,
];

pub(super) const NAME: &str = "Name";
pub(super) const SEAT: &str = "Seat";
pub(super) const COLOUR: &str = "Colour";
pub(super) const HEAD_START: &str = "HeadStart";
/// A corner's number follows each of these.
const OF_A_SEAT: [&str; 5] = [NAME, SEAT, COLOUR, HEAD_START, HINTS];

pub(super) fn key(stem: &str, corner: Corner) -> String {
    format!("{stem}{corner}")
}

fn is_among(key: &str, known: &[&str]) -> bool {
    known.iter().any(|known| known.eq_ignore_ascii_case(key))
}

pub(super) fn is_key_letter(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '-')
}

pub(super) fn is_reserved(key: &str) -> bool {
    is_among(key, &RESERVED)
}

/// Whether the program acts on this tag, which therefore cannot have two values.
pub(super) fn is_single(key: &str) -> bool {
    let stem = key.strip_suffix(['1', '2', '3', '4', '5', '6']);
    is_reserved(key)
        || is_among(key, &OF_THE_GAME)
        || stem.is_some_and(|stem| is_among(stem, &OF_A_SEAT))
}

/// The key under which a value is kept when it has had to give way to another.
pub(super) fn displaced(key: &str) -> String {
    format!("{key}-was")
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tags(Vec<(String, String)>);

impl Tags {
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (&**key, &**value))
    }

    fn index(&self, key: &str) -> Option<usize> {
        (self.iter()).position(|(known, _)| known.eq_ignore_ascii_case(key))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.index(key).map(|index| &*self.0[index].1)
    }

    /// A value that cannot be understood counts as missing.
    pub fn parsed<T: FromStr>(&self, key: &str) -> Option<T> {
        trimmed(self.get(key)?).parse().ok()
    }

    pub fn push(&mut self, key: &str, value: &str) {
        self.0.push((key.to_owned(), one_line(value)));
    }

    pub fn put(&mut self, key: &str, value: &str) {
        match self.index(key) {
            Some(index) => self.0[index].1 = one_line(value),
            None => self.push(key, value),
        }
    }

    pub fn retain(&mut self, keeps: impl Fn(&str, &str) -> bool) {
        self.0.retain(|(key, value)| keeps(key, value));
    }

    /// Sets or removes a tag. The old text stays if it means the same, and is kept under another
    /// key if it cannot be understood, since only a person can have written that.
    pub fn put_parsed<T>(&mut self, key: &str, value: Option<T>)
    where
        T: FromStr + fmt::Display + PartialEq,
    {
        let old = self.parsed::<T>(key);
        if old == value {
            return;
        }
        let Some(value) = value else {
            self.index(key).map(|index| self.0.remove(index));
            return;
        };
        if old.is_none() {
            for (known, text) in &mut self.0 {
                if known.eq_ignore_ascii_case(key) && !trimmed(text).is_empty() {
                    *known = displaced(known);
                }
            }
        }
        self.put(key, &value.to_string());
    }
}
