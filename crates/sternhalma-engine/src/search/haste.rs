//! What hurries a crowd. A lead is the same however long the game lasts, so the networks alone would
//! dawdle wherever a move costs them nothing.

use sternhalma::{Move, Position, Teams};

use super::{task::Task, tuning::Tuning};
use crate::{
    geometry::rows_gained,
    network::{Evaluator, MOVE, Scored},
};

const FAR_AHEAD: i32 = 6 * MOVE;

/// What a move's ground is worth besides its score. Every corner of a team but its last has moves to
/// spare.
pub(crate) fn team_haste(position: &Position, chosen: Move, tuning: &Tuning) -> i32 {
    match position.rules().teams() {
        Teams::None => 0,
        _ => tuning.team_haste as i32 * rows_gained(position.turn(), chosen),
    }
}

/// The root moves, with a bonus for getting on. In a game that is as good as won, which the network
/// has seldom seen, a move's worth in a race counts too.
pub(super) fn hurried_moves(task: &Task, main: &mut Evaluator) -> Vec<Scored> {
    let (position, mut moves) = (task.position, task.root_moves.to_vec());
    main.score_moves(position, &mut moves);
    let mut weight = 0.0;
    if moves.iter().any(|it| it.score >= FAR_AHEAD) {
        Evaluator::new(task.networks.alone).score_moves(position, &mut moves);
        weight = task.tuning.haste;
    }
    let quickest = moves.iter().map(|it| it.score).max().unwrap_or(0);
    for (scored, root) in moves.iter_mut().zip(task.root_moves) {
        let delay = weight * (quickest - scored.score) as f32;
        scored.score = root.score - delay as i32 + team_haste(position, root.chosen, task.tuning);
    }
    moves
}
