//! The eight levels of play.

use std::{fmt, str::FromStr};

/// How well the computer plays: from 1, which a child can beat, to 8, the whole engine.
///
/// ```
/// use sternhalma::Level;
///
/// assert_eq!("8".parse(), Ok(Level::MAX));
/// assert!(Level::new(9).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// There is no such level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from {} to {}", Level::MIN, Level::MAX)]
#[non_exhaustive]
pub struct LevelError;

impl Level {
    /// The weakest.
    pub const MIN: Level = Level(1);

    /// A fair first opponent for someone who has just learnt the rules.
    pub const NEWCOMER: Level = Level(2);

    /// The strongest.
    pub const MAX: Level = Level(8);

    /// The level with this number.
    ///
    /// # Errors
    ///
    /// Unless the number is from 1 to 8.
    pub const fn new(number: u8) -> Result<Level, LevelError> {
        if Level::MIN.0 <= number && number <= Level::MAX.0 {
            Ok(Level(number))
        } else {
            Err(LevelError)
        }
    }

    /// From 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Every level, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> + Clone {
        (Level::MIN.0..=Level::MAX.0).map(Level)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Level::new(text.trim().parse().map_err(|_| LevelError)?)
    }
}
