//! Why a move is refused.

use crate::Hole;

/// Why a move is refused. Its text is meant for the player who tried it.
///
/// ```
/// use sternhalma::Game;
///
/// let refusal = Game::default().play("n1-m5".parse()?).unwrap_err();
/// assert_eq!(refusal.to_string(), "the peg on n1 belongs to another player");
/// assert_eq!(refusal.code(), "not_your_peg");
/// # Ok::<(), sternhalma::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message shows what its holes are")]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("there is no peg on {from}")]
    NoPeg { from: Hole },
    #[error("the peg on {from} belongs to another player")]
    NotYourPeg { from: Hole },
    #[error("a move cannot end on {from}, where it began")]
    GoesNowhere { from: Hole },
    #[error("there is already a peg on {to}")]
    Occupied { to: Hole },
    #[error("that peg is in its goal and cannot leave")]
    GoalLocked { from: Hole },
    #[error("that chain to {to} lands in the goal on the way, and a peg cannot leave its goal")]
    ChainLeavesGoal { to: Hole },
    #[error("{to} is in another corner, and under these rules a peg cannot stop there")]
    OtherCorner { to: Hole },
    #[error("no step or chain of hops leads from {from} to {to}")]
    Unreachable { from: Hole, to: Hole },
    #[error("{from}-{to} is a step, and a move is either one step or a chain of hops")]
    StepInChain { from: Hole, to: Hole },
    #[error("{from}-{to} is not a hop over one peg into an empty hole")]
    NotAHop { from: Hole, to: Hole },
    #[error("a player who has a move cannot pass")]
    MustMove,
    #[error("a corner whose pegs are all in its goal passes")]
    AllHome,
    #[error("the rules of this game have no swaps")]
    NoSwaps,
    #[error("a swap comes only after filling every available hole of the goal")]
    SwapNotDue,
    #[error("the peg on {from} is already in its goal: swap one from outside")]
    SwapFromGoal { from: Hole },
    #[error("{to} does not hold a peg that blocks the goal")]
    NotABlocker { to: Hole },
}

impl IllegalMove {
    /// A name for the reason that never changes, for programs and translations.
    pub const fn code(self) -> &'static str {
        match self {
            Self::GameOver => "game_over",
            Self::NoPeg { .. } => "no_peg",
            Self::NotYourPeg { .. } => "not_your_peg",
            Self::GoesNowhere { .. } => "goes_nowhere",
            Self::Occupied { .. } => "occupied",
            Self::GoalLocked { .. } => "goal_locked",
            Self::ChainLeavesGoal { .. } => "chain_leaves_goal",
            Self::OtherCorner { .. } => "other_corner",
            Self::Unreachable { .. } => "unreachable",
            Self::StepInChain { .. } => "step_in_chain",
            Self::NotAHop { .. } => "not_a_hop",
            Self::MustMove => "must_move",
            Self::AllHome => "all_home",
            Self::NoSwaps => "no_swaps",
            Self::SwapNotDue => "swap_not_due",
            Self::SwapFromGoal { .. } => "swap_from_goal",
            Self::NotABlocker { .. } => "not_a_blocker",
        }
    }

    /// The `from` and `to` holes that the reason names, where it names them.
    pub const fn holes(self) -> (Option<Hole>, Option<Hole>) {
        match self {
            Self::GameOver | Self::MustMove | Self::AllHome | Self::NoSwaps | Self::SwapNotDue => {
                (None, None)
            }
            Self::NoPeg { from }
            | Self::NotYourPeg { from }
            | Self::GoesNowhere { from }
            | Self::GoalLocked { from }
            | Self::SwapFromGoal { from } => (Some(from), None),
            Self::Occupied { to }
            | Self::ChainLeavesGoal { to }
            | Self::OtherCorner { to }
            | Self::NotABlocker { to } => (None, Some(to)),
            Self::Unreachable { from, to }
            | Self::StepInChain { from, to }
            | Self::NotAHop { from, to } => (Some(from), Some(to)),
        }
    }
}
