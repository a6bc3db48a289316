//! When a game was played, and with which settings.

use std::{fmt, num::NonZeroU32, str::FromStr};

use super::{
    date::Date,
    model::Record,
    tags::{DATE, HINTS, MOVE_SECONDS},
};

impl Record {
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

    /// Whether the players may ask for hints, if the record says.
    pub fn hints(&self) -> Option<bool> {
        self.tags.parsed(HINTS).map(|Switch(is_on)| is_on)
    }

    /// Sets [`Record::hints`].
    pub fn set_hints(&mut self, are_allowed: bool) {
        self.tags.put_parsed(HINTS, Some(Switch(are_allowed)));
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
