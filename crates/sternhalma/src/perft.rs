//! Counting lines of play, to check and time move generation.

use crate::{HoleSet, Position, movegen};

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
        let mut moves = position.moves();
        if depth < 2 {
            lines = lines.saturating_add(if depth == 0 { 1 } else { moves.count() as u64 });
            continue;
        }
        let replier = position.next(position.turn());
        let replies = position.mover(replier);
        if depth == 2
            && replier != position.turn()
            && replies.needs_no_filter()
            && !moves.must_pass()
        {
            // Where no win or swap can follow, the replies are counted without making the move.
            let decisive = position
                .corners()
                .map(|player| position.goal_alone(player).decisive_holes());
            let decisive = decisive.fold(HoleSet::EMPTY, |all, holes| all | holes);
            lines = lines.saturating_add(movegen::count_replies(&moves, !decisive, &replies));
            if decisive.is_empty() {
                continue;
            }
            moves.retain_ending_in(decisive);
        }
        pending.extend((moves.iter()).map(|chosen| (position.after_unchecked(chosen), depth - 1)));
    }
    lines
}
