//! The colours of the pegs.

use std::{fmt, str::FromStr};

use crate::{
    corner::Corner,
    text::{alternatives, quoted, trimmed},
};

/// The colour of a player's pegs. It makes no difference to the game.
///
/// ```
/// use sternhalma::{Colour, Corner};
///
/// assert_eq!("Blue".parse(), Ok(Colour::of(Corner::Four)));
/// assert_eq!((Colour::Blue.number(), Colour::Blue.to_string()), (4, "blue".into()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Colour {
    Red,
    White,
    Green,
    Blue,
    Yellow,
    Black,
}

/// The text is not a colour.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a colour: choose {all}", all = alternatives(&Colour::ALL.map(Colour::as_str)))]
pub struct ParseColourError(String);

impl Colour {
    /// In the order of the corners that have them unless the players choose.
    pub const ALL: [Colour; 6] = [
        Self::Red,
        Self::White,
        Self::Green,
        Self::Blue,
        Self::Yellow,
        Self::Black,
    ];

    /// A corner's colour unless its player chooses another.
    pub const fn of(corner: Corner) -> Colour {
        Colour::ALL[corner.index()]
    }

    /// From 1 to 6.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The colour with this number, if it is from 1 to 6.
    pub fn from_number(number: u8) -> Option<Colour> {
        Colour::ALL.into_iter().find(|it| it.number() == number)
    }

    /// The word that records use.
    pub const fn as_str(self) -> &'static str {
        ["red", "white", "green", "blue", "yellow", "black"][self as usize]
    }

    /// A different colour for each corner in `wishes`, by [`Corner::index`]. The first to ask for
    /// a colour has it. The rest have their corner's colour, or else the first that is left.
    ///
    /// ```
    /// use sternhalma::{Colour, Corner};
    ///
    /// let colours = Colour::share_out([(Corner::One, None), (Corner::Four, Some(Colour::Red))]);
    /// assert_eq!((colours[0], colours[3]), (Colour::White, Colour::Red));
    /// ```
    pub fn share_out(wishes: impl IntoIterator<Item = (Corner, Option<Colour>)>) -> [Colour; 6] {
        let mut choices: Vec<_> = wishes.into_iter().collect();
        let corners: Vec<Corner> = choices.iter().map(|&(corner, _)| corner).collect();
        choices.extend(corners.iter().map(|&it| (it, Some(Colour::of(it)))));
        choices.extend((corners.iter()).flat_map(|&it| Colour::ALL.map(|any| (it, Some(any)))));
        let mut granted = [None; 6];
        for (corner, colour) in choices {
            if granted[corner.index()].is_none() && !granted.contains(&colour) {
                granted[corner.index()] = colour;
            }
        }
        Corner::ALL.map(|corner| granted[corner.index()].unwrap_or(Colour::of(corner)))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Colour {
    type Err = ParseColourError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        (Colour::ALL.into_iter())
            .find(|colour| colour.as_str().eq_ignore_ascii_case(trimmed(text)))
            .ok_or_else(|| ParseColourError(quoted(text)))
    }
}
