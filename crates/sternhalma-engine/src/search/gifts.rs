//! What a move gives away to the rivals at a table of three or more.

use sternhalma::{Corner, Move, Position};

use crate::network::{Evaluator, MOVE};

/// A move that the rivals seem at a glance to gain counts as this much of one lost.
const BELIEVED_PERCENT: i32 = 70;

/// A rival this far behind the leading one matters a quarter as much.
const OUT_OF_TOUCH: i32 = 3 * MOVE;

/// A score for each corner. Those of the mover and of empty corners are not used.
pub(super) type Prospects = [i32; 6];

/// The mover's rivals in one position, and how much each of them matters.
pub(crate) struct Rivals {
    position: Position,
    pub(super) prospects: Prospects,
    threats: [i32; 6],
}

impl Rivals {
    pub fn new(position: &Position, evaluator: &mut Evaluator) -> Rivals {
        let prospects = Corner::ALL.map(|rival| {
            (rival != position.turn()).then(|| prospect(evaluator, position, rival))?
        });
        let leader = prospects.into_iter().flatten().max().unwrap_or(0);
        let threat = |score: i32| (32 * OUT_OF_TOUCH / (OUT_OF_TOUCH + leader - score)).pow(2);
        Rivals {
            position: *position,
            prospects: prospects.map(|score| score.unwrap_or(0)),
            threats: prospects.map(|score| score.map_or(0, threat)),
        }
    }

    /// What the rivals gain if their prospects become these, counting the leaders most.
    pub(super) fn gain(&self, prospects: &Prospects) -> i32 {
        let gain = |seat: usize| self.threats[seat] * (prospects[seat] - self.prospects[seat]);
        (0..6).map(gain).sum::<i32>() / self.threats.iter().sum::<i32>().max(1)
    }

    /// What a move gives away, if each rival could answer it at once.
    pub fn gift(&self, chosen: Move, evaluator: &mut Evaluator) -> i32 {
        let next = self.position.after_unchecked(chosen);
        let prospects = Corner::ALL.map(|rival| {
            let matters = self.threats[rival.index()] > 0;
            let changed = matters.then(|| prospect(evaluator, &next, rival)).flatten();
            changed.unwrap_or(self.prospects[rival.index()])
        });
        self.gain(&prospects) * BELIEVED_PERCENT / 100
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
