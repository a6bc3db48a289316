//! Best-reply search: between two moves of the searcher's, only the rival who can hurt it most moves.

use std::time::Instant;

use sternhalma::{Corner, Move, Position};

/// The moves that are tried for each player, below the root.
const WIDTH: usize = 10;

const WIN: i32 = 1_000_000;

type MovesOf<'a> = &'a dyn Fn(&Position) -> Vec<(i32, Move)>;

pub fn choose(position: &Position, moves_of: MovesOf, deadline: Instant) -> Option<Move> {
    let search = Search {
        searcher: position.turn(),
        moves_of,
        deadline,
    };
    let mut moves = moves_of(position);
    'deepen: for depth in (0..40).step_by(2) {
        let mut alpha = -2 * WIN;
        for at in 0..moves.len() {
            let (gain, chosen) = moves[at];
            let next = position.after_unchecked(chosen);
            let Some(value) = search.value(&next, depth, gain, alpha, 2 * WIN) else {
                break 'deepen;
            };
            if value > alpha {
                alpha = value;
                moves[..=at].rotate_right(1);
            }
        }
    }
    moves.first().map(|&(_, chosen)| chosen)
}

struct Search<'a> {
    searcher: Corner,
    moves_of: MovesOf<'a>,
    deadline: Instant,
}

impl Search<'_> {
    /// The searcher moves at odd depths. `lead` is what it has gained on the way here, less what the
    /// rivals have. There is no value once time is up.
    fn value(
        &self,
        position: &Position,
        depth: i32,
        lead: i32,
        mut alpha: i32,
        mut beta: i32,
    ) -> Option<i32> {
        match position.winner() {
            Some(winner) if winner == self.searcher => return Some(WIN + depth),
            Some(_) => return Some(lead - WIN),
            None if depth == 0 => return Some(lead),
            None if Instant::now() >= self.deadline => return None,
            None => {}
        }
        let is_own_turn = depth % 2 == 1;
        let movers = (position.corners()).filter(|&mover| (mover == self.searcher) == is_own_turn);
        for position in movers.filter_map(|mover| position.with_turn(mover)) {
            for (gain, chosen) in (self.moves_of)(&position).into_iter().take(WIDTH) {
                let next = position.after_unchecked(chosen);
                if is_own_turn {
                    alpha = alpha.max(self.value(&next, depth - 1, lead + gain, alpha, beta)?);
                } else {
                    beta = beta.min(self.value(&next, depth - 1, lead - gain, alpha, beta)?);
                }
                if alpha >= beta {
                    return Some(if is_own_turn { alpha } else { beta });
                }
            }
        }
        Some(if is_own_turn { alpha } else { beta })
    }
}
