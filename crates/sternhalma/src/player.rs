//! Who plays a seat.

use std::{fmt, str::FromStr};

use crate::{
    level::{Level, LevelError},
    text::trimmed,
};

/// Who plays a seat: `human`, or `computer:3` for a level.
///
/// ```
/// use sternhalma::{Level, Player};
///
/// assert_eq!("computer".parse(), Ok(Player::Computer(Level::NEWCOMER)));
/// assert_eq!(Player::Computer(Level::MAX).to_string(), "computer:8");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// A person.
    Human,
    /// The engine, at a level.
    Computer(Level),
}

/// The text does not say who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePlayerError {
    /// It names neither a person nor a computer.
    #[error("a seat is \"human\", or \"computer:\" and a level, as in computer:3")]
    Malformed,
    /// It names a computer at a level that does not exist.
    #[error(transparent)]
    Level(#[from] LevelError),
}

impl Player {
    /// A computer's level.
    pub const fn level(self) -> Option<Level> {
        match self {
            Player::Human => None,
            Player::Computer(level) => Some(level),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Human => f.write_str("human"),
            Player::Computer(level) => write!(f, "computer:{level}"),
        }
    }
}

impl FromStr for Player {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = trimmed(text).to_ascii_lowercase();
        match (text.as_str(), text.strip_prefix("computer:")) {
            ("human", _) => Ok(Player::Human),
            ("computer", _) => Ok(Player::Computer(Level::NEWCOMER)),
            (_, Some(level)) => Ok(Player::Computer(level.parse()?)),
            _ => Err(ParsePlayerError::Malformed),
        }
    }
}
