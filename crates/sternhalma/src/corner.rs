//! The six corners, and which of them are seated at each size of table.

use std::{fmt, str::FromStr};

use crate::{
    Hole,
    text::{quoted, trimmed},
};

/// A point of the star, and the player who starts there. They are numbered clockwise from the top.
///
/// ```
/// use sternhalma::Corner;
///
/// let corner: Corner = "2".parse()?;
/// assert_eq!(corner.opposite(), Corner::Five);
/// assert_eq!(corner.tip().to_string(), "e13");
/// # Ok::<(), sternhalma::ParseCornerError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Corner {
    /// The top.
    One,
    /// The upper right.
    Two,
    /// The lower right.
    Three,
    /// The bottom.
    Four,
    /// The lower left.
    Five,
    /// The upper left.
    Six,
}

impl Corner {
    /// Every corner, clockwise from the top.
    pub const ALL: [Corner; 6] = [
        Corner::One,
        Corner::Two,
        Corner::Three,
        Corner::Four,
        Corner::Five,
        Corner::Six,
    ];

    /// The corner with this number, from 1 to 6.
    pub const fn from_number(number: u8) -> Option<Corner> {
        match number {
            1..=6 => Some(Corner::ALL[number as usize - 1]),
            _ => None,
        }
    }

    /// From 1 to 6.
    #[inline]
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// From 0 to 5, for indexing arrays.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The corner this many places on, clockwise.
    #[inline]
    pub const fn rotated(self, sixths: usize) -> Corner {
        Corner::ALL[(self.index() + sixths % 6) % 6]
    }

    /// The corner across the board: this player's goal.
    #[inline]
    pub const fn opposite(self) -> Corner {
        self.rotated(3)
    }

    /// The outermost hole.
    pub const fn tip(self) -> Hole {
        Hole::TOP.rotated(self.index())
    }
}

impl fmt::Display for Corner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// The text was not a number from 1 to 6.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a corner: corners are numbered 1 to 6")]
pub struct ParseCornerError(String);

impl FromStr for Corner {
    type Err = ParseCornerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = trimmed(text).parse().ok();
        number
            .and_then(Corner::from_number)
            .ok_or_else(|| ParseCornerError(quoted(text)))
    }
}

/// How many play.
///
/// ```
/// use sternhalma::{Corner, Players};
///
/// assert_eq!(Players::Three.corners(), [Corner::One, Corner::Three, Corner::Five]);
/// assert!(Players::try_from(5).is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Players {
    /// Solitaire.
    One = 1,
    /// Corners 1 and 4.
    #[default]
    Two = 2,
    /// Corners 1, 3 and 5.
    Three = 3,
    /// Corners 1, 2, 4 and 5.
    Four = 4,
    /// Every corner.
    Six = 6,
}

impl Players {
    /// Every size of table, smallest first.
    pub const ALL: [Players; 5] = [
        Players::One,
        Players::Two,
        Players::Three,
        Players::Four,
        Players::Six,
    ];

    /// The number of seats.
    pub const fn count(self) -> usize {
        self as usize
    }

    /// The seats, in turn order.
    pub const fn corners(self) -> &'static [Corner] {
        use Corner::{Five, Four, One, Three, Two};
        match self {
            Players::One => &[One],
            Players::Two => &[One, Four],
            Players::Three => &[One, Three, Five],
            Players::Four => &[One, Two, Four, Five],
            Players::Six => &Corner::ALL,
        }
    }

    /// The smallest table that seats all these corners.
    pub(crate) fn smallest_for(corners: impl Iterator<Item = Corner> + Clone) -> Players {
        let seats_all = |table: &Players| corners.clone().all(|it| table.corners().contains(&it));
        (Players::ALL.into_iter().find(seats_all)).unwrap_or(Players::Six)
    }

    /// Tosses the coin or rolls the die: given a uniformly random number, each seat has the same
    /// chance to start.
    ///
    /// ```
    /// use sternhalma::{Corner, Players};
    ///
    /// assert_eq!(Players::Two.draw_first(7), Corner::Four);
    /// ```
    pub const fn draw_first(self, random: u64) -> Corner {
        self.corners()[(random % self.count() as u64) as usize]
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.count().fmt(f)
    }
}

/// No table has that many seats.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayersError {
    /// The star has no fair seating for five.
    #[error("five cannot play: use six seats, with a computer in one")]
    Five,
    /// Any other number, or no number at all.
    #[error("{0} is not a number of players: 1, 2, 3, 4 or 6 can play")]
    Other(String),
}

impl TryFrom<usize> for Players {
    type Error = PlayersError;

    fn try_from(count: usize) -> Result<Self, Self::Error> {
        match Players::ALL.into_iter().find(|p| p.count() == count) {
            Some(players) => Ok(players),
            None if count == 5 => Err(PlayersError::Five),
            None => Err(PlayersError::Other(count.to_string())),
        }
    }
}

impl FromStr for Players {
    type Err = PlayersError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match trimmed(text).parse::<usize>() {
            Ok(count) => count.try_into(),
            Err(_) => Err(PlayersError::Other(quoted(text))),
        }
    }
}
