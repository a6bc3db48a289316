//! The unit of evaluation.

use sternhalma::Move;

/// Scores are in hundredths of a move.
pub const MOVE: i32 = 100;

/// A move, and what the position after it is worth to the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scored {
    /// The move.
    pub chosen: Move,
    /// In hundredths of a move.
    pub score: i32,
}
