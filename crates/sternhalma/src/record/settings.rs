//! When a game was played, and with which settings.

use std::{
    fmt,
    num::{NonZeroU32, ParseIntError},
    str::FromStr,
};

use super::{
    date::Date,
    model::Record,
    tags::{
        CLOCK, DATE, HEAD_START, HINTS, MOVE_DAYS, MOVE_SECONDS, PLAYED_ON_AFTER, WHOLE_TEAMS, key,
    },
};
use crate::{Corner, Finish};

impl Record {
    /// The most moves that a head start can have.
    pub const MAX_HEAD_START: u8 = 10;

    /// The day on which the game began, if the record gives it with the year first.
    pub fn date(&self) -> Option<Date> {
        self.tags.parsed(DATE)
    }

    /// Sets [`Record::date`].
    pub fn set_date(&mut self, date: Date) {
        self.tags.put_parsed(DATE, Some(date));
    }

    /// The time allowed for each move, if it is limited.
    ///
    /// ```
    /// let mut record = sternhalma::Record::new(Default::default());
    /// record.set_move_seconds(Some(30));
    /// record.set_hints(false);
    /// assert!(record.to_text()?.contains("[MoveSeconds \"30\"]\n[Hints \"off\"]"));
    /// assert_eq!((record.move_seconds(), record.hints()), (Some(30), Some(false)));
    /// # Ok::<(), sternhalma::RecordError>(())
    /// ```
    pub fn move_seconds(&self) -> Option<u32> {
        self.tags.parsed(MOVE_SECONDS).map(NonZeroU32::get)
    }

    /// Sets [`Record::move_seconds`]. Zero is no limit.
    pub fn set_move_seconds(&mut self, seconds: Option<u32>) {
        (self.tags).put_parsed(MOVE_SECONDS, seconds.and_then(NonZeroU32::new));
    }

    /// Each seat's seconds for the game, and the seconds that each move adds, if it had a clock.
    ///
    /// ```
    /// let record: sternhalma::Record = "[Clock \"300+3\"]".parse()?;
    /// assert_eq!((record.clock(), record.move_days()), (Some((300, 3)), None));
    /// # Ok::<(), sternhalma::RecordError>(())
    /// ```
    pub fn clock(&self) -> Option<(u32, u32)> {
        let stated = self.tags.parsed(CLOCK);
        stated.map(|Clock(seconds, increment)| (seconds, increment))
    }

    /// Sets [`Record::clock`].
    pub fn set_clock(&mut self, clock: Option<(u32, u32)>) {
        let clock = clock.map(|(seconds, increment)| Clock(seconds, increment));
        self.tags.put_parsed(CLOCK, clock);
    }

    /// The days allowed for each move, if it was played by days.
    pub fn move_days(&self) -> Option<u32> {
        self.tags.parsed(MOVE_DAYS).map(NonZeroU32::get)
    }

    /// Sets [`Record::move_days`]. Zero is no limit.
    pub fn set_move_days(&mut self, days: Option<u32>) {
        (self.tags).put_parsed(MOVE_DAYS, days.and_then(NonZeroU32::new));
    }

    /// Whether the players may ask for hints, if the record says.
    pub fn hints(&self) -> Option<bool> {
        self.tags.parsed(HINTS).map(|Switch(is_on)| is_on)
    }

    /// Sets [`Record::hints`].
    pub fn set_hints(&mut self, are_allowed: bool) {
        self.tags.put_parsed(HINTS, Some(Switch(are_allowed)));
    }

    /// Whether one seat may ask for hints: as the record says of that seat, or else of the game.
    ///
    /// ```
    /// use sternhalma::{Corner, Record};
    ///
    /// let record: Record = "[Hints \"off\"] [Hints4 \"on\"] [HeadStart4 \"3\"]".parse()?;
    /// assert_eq!(record.seat_hints(Corner::One), Some(false));
    /// assert_eq!(record.seat_hints(Corner::Four), Some(true));
    /// assert_eq!(record.head_start(Corner::Four), 3);
    /// # Ok::<(), sternhalma::RecordError>(())
    /// ```
    pub fn seat_hints(&self, corner: Corner) -> Option<bool> {
        let own = self.tags.parsed(&key(HINTS, corner));
        own.map(|Switch(is_on)| is_on).or(self.hints())
    }

    /// Sets [`Record::seat_hints`]. With `None`, the seat follows [`Record::hints`].
    pub fn set_seat_hints(&mut self, corner: Corner, are_allowed: Option<bool>) {
        (self.tags).put_parsed(&key(HINTS, corner), are_allowed.map(Switch));
    }

    /// Whether each team is one player, with several colours.
    pub fn whole_teams(&self) -> bool {
        self.tags.parsed(WHOLE_TEAMS) == Some(Switch(true))
    }

    /// Sets [`Record::whole_teams`].
    pub fn set_whole_teams(&mut self, are_whole: bool) {
        if are_whole != self.whole_teams() {
            (self.tags).put_parsed(WHOLE_TEAMS, are_whole.then_some(Switch(true)));
        }
    }

    /// The number of moves with which the game was won, if the others then agreed to play on.
    pub fn played_on_after(&self) -> Option<usize> {
        let game = self.game();
        let has_places = game.rules().finish() == Finish::All && !game.places().is_empty();
        let moves = self.tags.parsed(PLAYED_ON_AFTER);
        moves.filter(|&moves| has_places && moves <= game.turns().len())
    }

    /// Sets [`Record::played_on_after`].
    pub fn set_played_on_after(&mut self, moves: Option<usize>) {
        if moves != self.played_on_after() {
            self.tags.put_parsed(PLAYED_ON_AFTER, moves);
        }
    }

    /// How many moves the computer made for a seat beforehand. The game's first position is the
    /// one that resulted.
    pub fn head_start(&self, corner: Corner) -> u8 {
        let stated = self.tags.parsed(&key(HEAD_START, corner));
        stated.map_or(0, |HeadStart(moves)| moves)
    }

    /// Sets [`Record::head_start`], to [`Record::MAX_HEAD_START`] at the most.
    pub fn set_head_start(&mut self, corner: Corner, moves: u8) {
        let moves = (moves > 0).then_some(HeadStart(moves.min(Record::MAX_HEAD_START)));
        self.tags.put_parsed(&key(HEAD_START, corner), moves);
    }
}

/// `300+3`, or `300` without an increment.
#[derive(PartialEq)]
struct Clock(u32, u32);

impl FromStr for Clock {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        let (seconds, increment) = text.split_once('+').unwrap_or((text, "0"));
        Ok(Clock(seconds.trim().parse()?, increment.trim().parse()?))
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.0, self.1)
    }
}

#[derive(PartialEq)]
struct HeadStart(u8);

impl FromStr for HeadStart {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.parse() {
            Ok(moves @ ..=Record::MAX_HEAD_START) => Ok(HeadStart(moves)),
            _ => Err(()),
        }
    }
}

impl fmt::Display for HeadStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(PartialEq)]
struct Switch(bool);

impl FromStr for Switch {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.to_ascii_lowercase().as_str() {
            "on" | "yes" | "true" => Ok(Switch(true)),
            "off" | "no" | "false" => Ok(Switch(false)),
            _ => Err(()),
        }
    }
}

impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0 { "on" } else { "off" })
    }
}
