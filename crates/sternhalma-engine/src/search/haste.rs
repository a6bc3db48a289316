//! What hurries a crowd. A lead is the same however long the game lasts, so the networks alone would
//! dawdle wherever a move costs them nothing.

use sternhalma::{Move, Teams};

use super::task::{Candidate, Task, best_first};
use crate::{
    geometry::{is_clear, rows_gained},
    network::{Evaluator, MOVE},
};

const FAR_AHEAD: i32 = 6 * MOVE;

impl Task<'_> {
    /// What a root move's ground is worth besides its score. Every corner of a team but its last has
    /// moves to spare.
    pub fn team_bonus(&self) -> impl Fn(Move) -> i32 + use<> {
        let (position, mover) = (self.position, self.position.turn());
        let per_row = match position.rules().teams() == Teams::None || is_clear(position, mover) {
            true => 0,
            false => self.tuning.team_row_bonus as i32,
        };
        move |chosen| per_row * rows_gained(mover, chosen)
    }
}

/// The root moves, best first, with a bonus for getting on. In a game that is as good as won, which
/// the network has seldom seen, a move's worth in a race counts too.
pub(super) fn hurried_candidates(task: &Task) -> Vec<Candidate> {
    let mut candidates = task.unsorted_candidates(&mut Evaluator::new(task.networks.main));
    let team_bonus = task.team_bonus();
    for candidate in &mut candidates {
        candidate.bonus += team_bonus(candidate.chosen);
    }
    if candidates.iter().any(|it| it.score >= FAR_AHEAD) {
        let mut raced = task.root_moves.to_vec();
        Evaluator::new(task.networks.alone).score_moves(task.position, &mut raced);
        let quickest = raced.iter().map(|it| it.score).max().unwrap_or(0);
        for (candidate, raced) in candidates.iter_mut().zip(raced) {
            candidate.bonus -= (task.tuning.race_weight * (quickest - raced.score) as f32) as i32;
        }
    }
    best_first(candidates)
}
