//! Moves, and how they are written.

use std::{fmt, str::FromStr};

use crate::{
    Hole, ParseHoleError,
    text::{is_dash, quoted, trimmed},
};

/// A move, given by its ends. Two routes with the same ends are the same move.
///
/// ```
/// use sternhalma::Move;
///
/// let step: Move = "D1 – E5".parse()?;
/// assert_eq!(step, Move::Travel { from: "d1".parse()?, to: "e5".parse()? });
/// assert_eq!(step.to_string(), "d1-e5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// A step or a chain of hops: `d1-e5`.
    Travel {
        /// Where the peg is.
        from: Hole,
        /// Where it stops.
        to: Hole,
    },
    /// An exchange with a blocker, under [`Blocking::Swap`](crate::Blocking::Swap): `m5=n1`.
    Swap {
        /// The mover's peg, outside the goal.
        from: Hole,
        /// The blocker.
        to: Hole,
    },
    /// What a player with no other move does: `pass`.
    Pass,
}

impl Move {
    /// Where the mover's peg starts and stops, unless this is a pass.
    #[inline]
    pub const fn ends(self) -> Option<(Hole, Hole)> {
        match self {
            Move::Travel { from, to } | Move::Swap { from, to } => Some((from, to)),
            Move::Pass => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Travel { from, to } => write_padded(f, [from.name(), "-", to.name()]),
            Move::Swap { from, to } => write_padded(f, [from.name(), "=", to.name()]),
            Move::Pass => f.pad("pass"),
        }
    }
}

/// Allocates only for padding: a server writes every legal move after every move.
fn write_padded(
    f: &mut fmt::Formatter<'_>,
    parts: impl IntoIterator<Item = &'static str>,
) -> fmt::Result {
    let mut parts = parts.into_iter();
    match f.width() {
        Some(_) => f.pad(&parts.collect::<String>()),
        None => parts.try_for_each(|part| f.write_str(part)),
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    /// Reads a move by its ends. Text that may name the holes on the way is read as a [`Route`],
    /// so that its hops are checked.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let route: Route = text.parse()?;
        if route.via.is_empty() {
            Ok(route.ends)
        } else {
            Err(ParseMoveError::Route(quoted(text)))
        }
    }
}

/// A move with the holes that it lands in on the way. Every written move reads as one.
///
/// ```
/// use sternhalma::Route;
///
/// let route: Route = "c1-e5-g5".parse()?;
/// assert_eq!(route.to_move().to_string(), "c1-g5");
/// assert_eq!(route.holes().count(), 3);
/// # Ok::<(), sternhalma::ParseMoveError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Route {
    ends: Move,
    via: Via,
}

/// The holes between a route's ends. A server makes dozens of routes after every move, and copies
/// a game's with each change, so those of ordinary length need no allocation.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Via {
    /// The number in use. The rest are all the first hole, so that equal routes compare equal.
    Few(u8, [Hole; Via::FEW]),
    Many(Box<[Hole]>),
}

impl Via {
    const FEW: usize = 22;

    fn new(holes: &[Hole]) -> Via {
        let mut few = [Hole::ALL[0]; Via::FEW];
        match few.get_mut(..holes.len()) {
            Some(used) => used.copy_from_slice(holes),
            None => return Via::Many(holes.into()),
        }
        Via::Few(holes.len() as u8, few)
    }
}

impl std::ops::Deref for Via {
    type Target = [Hole];

    fn deref(&self) -> &[Hole] {
        match self {
            Via::Few(count, holes) => &holes[..usize::from(*count)],
            Via::Many(holes) => holes,
        }
    }
}

impl Route {
    pub(crate) fn chain(from: Hole, via: &[Hole], to: Hole) -> Route {
        Route {
            ends: Move::Travel { from, to },
            via: Via::new(via),
        }
    }

    /// The same move, by its ends alone.
    pub const fn to_move(&self) -> Move {
        self.ends
    }

    /// The holes from first to last: two for a step, a single hop or a swap, and none for a pass.
    pub fn holes(&self) -> impl Iterator<Item = Hole> + '_ {
        let (from, to) = self.ends.ends().unzip();
        from.into_iter().chain(self.via.iter().copied()).chain(to)
    }

    pub(crate) fn names_its_hops(&self) -> bool {
        !self.via.is_empty()
    }
}

impl From<Move> for Route {
    fn from(ends: Move) -> Self {
        Route {
            ends,
            via: Via::new(&[]),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.names_its_hops() {
            write_padded(f, self.holes().flat_map(|hole| ["-", hole.name()]).skip(1))
        } else {
            self.ends.fmt(f)
        }
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// It has not the form of one.
    #[error("{0} is not a move: write one as d1-e5, c1-e5-g5, m5=n1 or pass")]
    Malformed(String),
    /// It names a hole that does not exist.
    #[error(transparent)]
    Hole(#[from] ParseHoleError),
    /// It is a [`Route`], where only a move's ends were wanted.
    #[error("{0} is a route, but only the move's two ends are wanted here")]
    Route(String),
}

impl FromStr for Route {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = trimmed(text);
        if text.eq_ignore_ascii_case("pass") {
            return Ok(Move::Pass.into());
        }
        // Programs write millions of moves in this form, which needs no allocation.
        if text.len() <= "e10-e11".len()
            && let Some((from, to)) = text.split_once('-')
            && let (Ok(from), Ok(to)) = (from.parse(), to.parse())
        {
            return Ok(Move::Travel { from, to }.into());
        }
        let malformed = || ParseMoveError::Malformed(quoted(text));
        // Some people type a dash as two hyphens, and some editors do not join them up.
        let names: Vec<&str> = text
            .split(|letter| letter == '=' || is_dash(letter))
            .filter(|name| !name.is_empty())
            .collect();
        let is_bounded = |letter: char| letter.is_alphanumeric();
        if names.len() < 2 || !text.starts_with(is_bounded) || !text.ends_with(is_bounded) {
            return Err(malformed());
        }
        let holes: Vec<Hole> = names
            .into_iter()
            .map(str::parse)
            .collect::<Result<_, _>>()?;
        match (&holes[..], text.contains('='), text.contains(is_dash)) {
            (&[from, to], true, false) => Ok(Move::Swap { from, to }.into()),
            ([from, via @ .., to], false, true) => Ok(Route::chain(*from, via, *to)),
            _ => Err(malformed()),
        }
    }
}
