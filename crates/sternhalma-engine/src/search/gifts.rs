//! What a move gives away to the rivals at a table of three or more.

use sternhalma::{Corner, Move, Position};

use super::{Candidate, Task};
use crate::network::{Evaluator, MOVE};

/// A move gained by the rivals counts as this much of one lost.
const WEIGHT_PERCENT: i32 = 70;

/// A rival this far behind the leading one matters a quarter as much.
const OUT_OF_TOUCH: i32 = 3 * MOVE;

/// Lowers each candidate's bonus by its gift.
pub(super) fn charge_for_gifts(
    task: &Task,
    evaluator: &mut Evaluator,
    candidates: &mut [Candidate],
) {
    let mut meter = task.budget.meter();
    let mut gift = gifts(task.position, |position, rival| {
        prospect(evaluator, position, rival).inspect(|_| meter.count(1))
    });
    for candidate in candidates {
        candidate.bonus -= gift(candidate.chosen);
    }
}

/// Weighs any move of the position by what it adds to the rivals' [`prospect`]s, the leaders' most.
pub(crate) fn gifts(
    position: &Position,
    mut prospect: impl FnMut(&Position, Corner) -> Option<i32>,
) -> impl FnMut(Move) -> i32 {
    let rivals: Vec<(Corner, i32)> = position
        .corners()
        .filter(|&corner| corner != position.turn())
        .filter_map(|rival| Some((rival, prospect(position, rival)?)))
        .collect();
    let leader = rivals.iter().map(|&(_, score)| score).max().unwrap_or(0);
    let threat = move |score: i32| (32 * OUT_OF_TOUCH / (OUT_OF_TOUCH + leader - score)).pow(2);
    let all_threats: i32 = rivals.iter().map(|&(_, score)| threat(score)).sum();
    move |chosen| {
        let next = position.after_unchecked(chosen);
        let gain = |&(rival, before): &(Corner, i32)| {
            Some(threat(before) * (prospect(&next, rival)? - before))
        };
        let gains: i32 = rivals.iter().filter_map(gain).sum();
        gains / all_threats.max(1) * WEIGHT_PERCENT / 100
    }
}

/// The score, at a glance, of the best move that a player would have if it were their turn.
pub(crate) fn prospect(
    evaluator: &mut Evaluator,
    position: &Position,
    player: Corner,
) -> Option<i32> {
    let to_move = position.with_turn(player)?;
    let mut moves = Vec::new();
    if to_move.winner().is_none() {
        evaluator.push_moves(&to_move, 0, &mut moves);
    }
    moves.iter().map(|scored| scored.score).max()
}
