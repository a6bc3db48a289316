//! How a game ends, and why it cannot be ended or taken up again.

use std::fmt;

use crate::Corner;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Who came first: of a team, its lowest corner. Nobody does in a draw or an aborted game.
    pub winner: Option<Corner>,
    /// By which rule.
    pub reason: Termination,
}

/// The rule by which a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Termination {
    /// A goal was filled.
    Filled,
    /// [`Game::STALL_ROUNDS`](crate::Game::STALL_ROUNDS) rounds passed without progress.
    Stalled,
    /// One of two players, or of two teams, gave up.
    Resigned,
    /// The players agreed a draw.
    Agreed,
    /// One of two players, or of two teams, ran out of time.
    Timeout,
    /// The game was called off, and has no result.
    Aborted,
    /// An arbiter, such as the host of an event, decided the game.
    Adjudicated,
}

impl Termination {
    pub(crate) const ALL: [Termination; 7] = [
        Self::Filled,
        Self::Stalled,
        Self::Resigned,
        Self::Agreed,
        Self::Timeout,
        Self::Aborted,
        Self::Adjudicated,
    ];

    /// The word that records use.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Filled => "filled",
            Self::Stalled => "stalled",
            Self::Resigned => "resigned",
            Self::Agreed => "agreed",
            Self::Timeout => "timeout",
            Self::Aborted => "aborted",
            Self::Adjudicated => "adjudicated",
        }
    }
}

impl fmt::Display for Termination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Why a game cannot be ended in some way other than by a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum EndError {
    #[error("the game is already over")]
    GameOver,
    #[error("corner {0} is not in this game")]
    NotSeated(Corner),
    #[error("resigning ends only a game of two players or two teams")]
    NotTwoPlayers,
    #[error("solitaire cannot be drawn")]
    Solitaire,
    #[error("a game cannot be drawn once someone has a place")]
    AlreadyPlaced,
    #[error("corner {0} already has a place")]
    Finished(Corner),
}

/// Why the players cannot play on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum PlayOnError {
    #[error("only three or more players without teams can play on")]
    WrongTable,
    #[error("only a game that was won by filling a goal can be played on")]
    NotFilled,
    #[error("every player already has a place")]
    AllPlaced,
}
