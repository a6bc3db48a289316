//! How much of the two-player tree is left unsearched. Scores are in hundredths of a move.

/// A move whose static score is this far above beta is taken to hold at this depth.
#[inline]
pub(super) fn reverse_futility_margin(depth: i32) -> i32 {
    25 + 14 * depth
}

/// The most that searching this deep is expected to add to a move's score.
#[inline]
pub(super) fn futility_margin(depth: i32) -> i32 {
    15 + 15 * depth.max(0)
}

/// The number of moves that are tried after the first.
#[inline]
pub(super) fn move_count_limit(depth: i32) -> usize {
    3 + 3 * depth as usize
}

/// How much less deeply to look at a move that comes late, and scores `gap` below the best.
#[inline]
pub(super) fn reduction(depth: i32, rank: usize, gap: i32) -> i32 {
    let lateness = (rank.ilog2() * depth.ilog2()) as i32;
    (80 + 25 * lateness + 3 * gap) / 100
}
