//! Counting lines of play, to check and time move generation.

use crate::{Moves, Position, movegen};

/// The number of lines of exactly `depth` moves from a position. A pass is a move, and a finished
/// game has none. Stalling, which takes 30 rounds, is left out.
///
/// ```
/// assert_eq!(sternhalma::perft(&sternhalma::Position::default(), 2), 196);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    // A stack of its own, so that no depth can overflow the thread's.
    let mut pending = vec![(*position, depth)];
    let mut lines: u64 = 0;
    while let Some((position, depth)) = pending.pop() {
        let position = position.without_winners();
        let moves = position.moves();
        let replier = position.mover(position.next(position.turn()));
        lines = lines.saturating_add(match depth {
            0 => 1,
            1 => moves.count() as u64,
            2 if replier.needs_no_filter() && has_only_plain_replies(&position, &moves) => {
                movegen::count_replies(&moves, &replier)
            }
            _ => {
                pending.extend(moves.iter().map(|chosen| {
                    let mut after = position;
                    after.play_unchecked(chosen);
                    (after, depth - 1)
                }));
                0
            }
        });
    }
    lines
}

/// Whether this move is a step or chain, someone else moves next, and no win or swap is in reach.
fn has_only_plain_replies(position: &Position, moves: &Moves) -> bool {
    position.next(position.turn()) != position.turn()
        && !moves.must_pass()
        && !position
            .corners()
            .any(|player| position.goal(player).is_nearly_filled())
}
