//! The five grades of a move.

use std::fmt;

/// The least loss, in hundredths of a move, for each verdict.
pub(super) const GOOD: i32 = 6;
pub(super) const INACCURACY: i32 = 30;
pub(super) const MISTAKE: i32 = 50;
pub(super) const BLUNDER: i32 = 150;

/// A mistake that costs this much of a player's chance is a blunder.
const DECISIVE: f32 = 0.4;

/// How good a move was, from the best verdict to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Verdict {
    /// The engine's move, or one as good.
    Best,
    /// It loses less than 0.3 of a move.
    Good,
    /// It loses less than half a move.
    Inaccuracy,
    /// It loses less than 1.5 moves.
    Mistake,
    /// It loses more, or is a mistake that turns the game.
    Blunder,
}

impl Verdict {
    /// Its name in lower case.
    pub const fn as_str(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// Whether it is an inaccuracy or worse.
    pub fn is_error(self) -> bool {
        self > Verdict::Good
    }

    pub(super) fn of(loss: i32, chance_lost: f32) -> Verdict {
        match loss {
            BLUNDER.. => Verdict::Blunder,
            MISTAKE.. if chance_lost >= DECISIVE => Verdict::Blunder,
            MISTAKE.. => Verdict::Mistake,
            INACCURACY.. => Verdict::Inaccuracy,
            GOOD.. => Verdict::Good,
            _ => Verdict::Best,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
