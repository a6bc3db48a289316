//! A table as a record, and back. Seats and colours go in the tags that the terminal uses too.

use sternhalma::{Corner, Record};
use sternhalma_engine::Level;

use super::{Seat, Table, play, text};
use crate::protocol::NewGame;
use crate::refusal::Refusal;
use crate::secret::Key;

/// In the order of their numbers, from 1.
const COLOURS: [&str; 6] = ["red", "white", "green", "blue", "yellow", "black"];
const COMPUTER_NAME: &str = "Computer, level ";

impl Table {
    /// `seats` is as in [`NewGame`]. Without it the record's computers play on, and its people's
    /// seats are the host's.
    pub fn open(
        record: &[u8],
        seats: Option<Vec<String>>,
        pace_ms: Option<u32>,
        host: Key,
    ) -> Result<Self, Refusal> {
        let record = read(record)?;
        let corners = record.game().start().corners();
        let kinds = corners.clone().map(|corner| kind(level(&record, corner)));
        let new = NewGame {
            seats: seats.unwrap_or_else(|| kinds.collect()),
            names: Some(corners.map(|corner| name(&record, corner)).collect()),
            colours: colours(&record),
            pace_ms,
            hints: Some(true),
            ..NewGame::default()
        };
        Self::around(record.into_game(), &new, false, host)
    }

    /// `source` is the record that the game was opened from, whose tags and comments are kept.
    pub fn record(&self, source: Option<&[u8]>) -> Record {
        let source = source.and_then(|bytes| Record::from_bytes(bytes).ok());
        let mut record = source.unwrap_or_else(|| Record::new(self.game.clone()));
        record.set_game(self.game.clone());
        for (corner, seat) in self.seated() {
            write_seat(&mut record, corner, seat);
        }
        record
    }
}

fn read(bytes: &[u8]) -> Result<Record, Refusal> {
    let record = Record::from_bytes(bytes)?;
    let turns = record.game().turns();
    play::check_length(turns.len())?;
    for turn in turns {
        play::check_route(&turn.route)?;
    }
    Ok(record)
}

fn kind(level: Option<u8>) -> String {
    level.map_or_else(|| "human".to_owned(), |level| format!("computer:{level}"))
}

fn level_after(prefix: &str, text: &str) -> Option<u8> {
    let level: Level = text.strip_prefix(prefix)?.parse().ok()?;
    Some(level.number())
}

fn level(record: &Record, corner: Corner) -> Option<u8> {
    match record.tag(&format!("Seat{corner}")) {
        Some(kind) => level_after("computer:", kind),
        None => level_after(COMPUTER_NAME, record.name(corner)?),
    }
}

fn name(record: &Record, corner: Corner) -> Option<String> {
    let is_own = |name: &&str| level_after(COMPUTER_NAME, name).is_none();
    record
        .name(corner)
        .filter(is_own)
        .map(text::name_from_record)
}

/// Only if the record gives every seat a colour of its own.
fn colours(record: &Record) -> Option<Vec<u8>> {
    let mut numbers = Vec::new();
    for corner in record.game().start().corners() {
        let named = record.tag(&format!("Colour{corner}"))?;
        let (number, _) = (1..).zip(COLOURS).find(|(number, colour)| {
            colour.eq_ignore_ascii_case(named) && !numbers.contains(number)
        })?;
        numbers.push(number);
    }
    Some(numbers)
}

fn write_seat(record: &mut Record, corner: Corner, seat: &Seat) {
    let computer = seat.level.map(|level| format!("{COMPUTER_NAME}{level}"));
    let name = seat.name.clone().or(computer);
    if name.is_some() || record.name(corner).is_some() {
        record.set_name(corner, &name.unwrap_or_default());
    }
    let colour = (1..)
        .zip(COLOURS)
        .find(|&(number, _)| number == seat.colour);
    // Neither key is one that a record refuses.
    let _ = record.set_tag(&format!("Seat{corner}"), &kind(seat.level));
    if let Some((_, colour)) = colour {
        let _ = record.set_tag(&format!("Colour{corner}"), colour);
    }
}
