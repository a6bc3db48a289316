//! What a move gives away to the rivals at a table of three or more.

use sternhalma::{Corner, Position};

use super::{Candidate, Task, after};
use crate::network::{Evaluator, MOVE};

/// A move gained by the rivals counts as this much of one lost.
const WEIGHT_PERCENT: i32 = 70;

/// A rival this far behind the leading one matters a quarter as much.
const OUT_OF_TOUCH: i32 = 3 * MOVE;

/// Lowers each candidate's bonus by what it adds to the rivals' next moves, the leaders' most.
pub(super) fn charge_for_gifts(
    task: &Task,
    evaluator: &mut Evaluator,
    candidates: &mut [Candidate],
) {
    let (position, mut meter) = (task.position, task.budget.meter());
    let mut moves = Vec::new();
    let mut prospects = |position: &Position, rival: Corner| {
        let to_move = position
            .with_turn(rival)
            .filter(|position| position.winner().is_none())?;
        moves.clear();
        meter.count(1);
        evaluator.push_moves(&to_move, 0, &mut moves);
        moves.iter().map(|scored| scored.score).max()
    };
    let rivals: Vec<(Corner, i32)> = position
        .corners()
        .filter(|&corner| corner != position.turn())
        .filter_map(|rival| Some((rival, prospects(position, rival)?)))
        .collect();
    let leader = rivals.iter().map(|&(_, score)| score).max().unwrap_or(0);
    let threat = |score: i32| (32 * OUT_OF_TOUCH / (OUT_OF_TOUCH + leader - score)).pow(2);
    let all_threats: i32 = rivals.iter().map(|&(_, score)| threat(score)).sum();
    for candidate in candidates {
        let next = after(position, candidate.chosen);
        let gift = |&(rival, before): &(Corner, i32)| {
            Some(threat(before) * (prospects(&next, rival)? - before))
        };
        let gifts: i32 = rivals.iter().filter_map(gift).sum();
        candidate.bonus -= gifts / all_threats.max(1) * WEIGHT_PERCENT / 100;
    }
}
