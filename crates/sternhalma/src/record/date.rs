//! The day on which a game was played.

use std::{fmt, str::FromStr};

use crate::text::{is_dash, quoted, trimmed};

/// A day of the Gregorian calendar, from the year 1 to 9999. Its text is `2025-12-25`.
///
/// ```
/// use sternhalma::Date;
///
/// let date = Date::from_unix_millis(1_766_620_800_000);
/// assert_eq!(date.to_string(), "2025-12-25");
/// assert_eq!("2025.12.25".parse(), Ok(date));
/// assert_eq!(Date::new(2025, 2, 29), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// The text is not a date.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a date: write the year, the month and the day, as in 2025-12-25")]
pub struct ParseDateError(String);

const LAST_YEAR: u16 = 9999;
const DAY_MILLIS: u64 = 24 * 60 * 60 * 1000;

fn days_in(year: u16, month: u8) -> u8 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u8::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl Date {
    /// That day, if there is one. Months and days count from 1.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Date> {
        let exists = (1..=LAST_YEAR).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        exists.then_some(Date { year, month, day })
    }

    /// The day in UTC at this many milliseconds after the start of 1970, or the last day of 9999
    /// for any later time.
    pub fn from_unix_millis(millis: u64) -> Date {
        let mut days = millis / DAY_MILLIS;
        for year in 1970..=LAST_YEAR {
            for month in 1..=12 {
                match days.checked_sub(days_in(year, month).into()) {
                    Some(rest) => days = rest,
                    None => {
                        let day = days as u8 + 1;
                        return Date { year, month, day };
                    }
                }
            }
        }
        let (year, month, day) = (LAST_YEAR, 12, 31);
        Date { year, month, day }
    }

    /// From 1 to 9999.
    pub const fn year(self) -> u16 {
        self.year
    }

    /// From 1 to 12.
    pub const fn month(self) -> u8 {
        self.month
    }

    /// From 1 to 31.
    pub const fn day(self) -> u8 {
        self.day
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = ParseDateError;

    /// The year comes first and has four digits, since `01/02/2025` names two different days.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_joint = |letter| is_dash(letter) || matches!(letter, '.' | '/');
        let mut parts = trimmed(text).splitn(3, is_joint);
        let mut read = || {
            let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
            Date::new(
                year,
                parts.next()?.parse().ok()?,
                parts.next()?.parse().ok()?,
            )
        };
        read().ok_or_else(|| ParseDateError(quoted(text)))
    }
}
