//! Figures as the coach gives them out, with no more digits than mean something.

use crate::network::MOVE;

/// A score, in moves.
pub(super) fn moves(score: i32) -> f64 {
    f64::from(score) / f64::from(MOVE)
}

pub(super) fn to_thousandths(figure: f64) -> f64 {
    (figure * 1000.0).round() / 1000.0
}
