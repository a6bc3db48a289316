//! What the rivals gain from a move by static evaluation, at a table of three or more.

use sternhalma::{Corner, Move, Position};

use crate::{
    network::{Evaluator, MOVE},
    teams::{is_racing_rival, threats},
};

/// A move that the rivals gain by static evaluation counts as this much of one lost.
const STATIC_WEIGHT_PERCENT: i32 = 70;

/// A rival this far behind the leading one matters a quarter as much.
const FAR_BEHIND: i32 = 3 * MOVE;

/// A score for each corner. Those of the mover and of empty corners are not used.
type CornerScores = [i32; 6];

/// The mover's rivals in one position, and how much each of them matters.
pub(crate) struct Rivals {
    position: Position,
    scores: CornerScores,
    weights: [i32; 6],
}

impl Rivals {
    pub fn new(position: &Position, evaluator: &mut Evaluator) -> Rivals {
        let scores = Corner::ALL.map(|rival| {
            is_racing_rival(position, position.turn(), rival)
                .then(|| best_static_score(evaluator, position, rival))?
        });
        let threats = threats(position, scores);
        let leader = threats.into_iter().flatten().max().unwrap_or(0);
        let weight = |score: i32| (32 * FAR_BEHIND / (FAR_BEHIND + leader - score)).pow(2);
        Rivals {
            position: *position,
            scores: scores.map(|score| score.unwrap_or(0)),
            weights: threats.map(|score| score.map_or(0, weight)),
        }
    }

    /// What the rivals gain if their scores become these, counting the leaders most.
    fn gain(&self, scores: &CornerScores) -> i32 {
        let gain = |seat: usize| self.weights[seat] * (scores[seat] - self.scores[seat]);
        (0..6).map(gain).sum::<i32>() / self.weights.iter().sum::<i32>().max(1)
    }

    /// What the rivals gain from a move, if each could answer it at once.
    pub fn static_gain(&self, chosen: Move, evaluator: &mut Evaluator) -> i32 {
        let next = self.position.after_unchecked(chosen);
        let scores = Corner::ALL.map(|rival| {
            let matters = self.weights[rival.index()] > 0;
            let changed = matters
                .then(|| best_static_score(evaluator, &next, rival))
                .flatten();
            changed.unwrap_or(self.scores[rival.index()])
        });
        self.gain(&scores) * STATIC_WEIGHT_PERCENT / 100
    }
}

/// The static score of the best move that a player would have if it were their turn.
pub(crate) fn best_static_score(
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
