//! Converts between the moves that players still need and the lead of one over another.

use sternhalma::{Corner, Position};

use crate::{
    network::{Evaluator, MOVE, NetworkKind},
    teams::is_done,
};

/// The moves that a player still needs, by any network but a duel's.
pub fn moves_needed(evaluator: &mut Evaluator, position: &Position, player: Corner) -> i32 {
    if is_done(position, player) {
        0
    } else {
        (-evaluator.score(position, player)).max(MOVE)
    }
}

/// The lead of a player who has just moved. With as many moves to go as a rival, they lose by half.
pub fn lead(own_moves: i32, rival_moves: i32) -> i32 {
    rival_moves - own_moves - MOVE / 2
}

/// What a position is worth to its last mover, who needs that many more moves, if nobody hinders
/// anybody.
pub(super) fn race_score(
    kind: NetworkKind,
    alone: &mut Evaluator,
    position: &Position,
    mover: Corner,
    own_moves: i32,
) -> i32 {
    if kind.is_duel() {
        lead(own_moves, moves_needed(alone, position, mover.opposite()))
    } else {
        -own_moves
    }
}
