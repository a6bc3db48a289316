//! How much of the two-player tree is left unsearched. Scores are in hundredths of a move.

use super::tuning::Tuning;

impl Tuning {
    /// A move whose static score is this far above beta is taken to hold at this depth.
    #[inline]
    pub(super) fn reverse_futility_margin(&self, depth: i32) -> i32 {
        (self.reverse_futility + self.reverse_futility_growth * depth as f32) as i32
    }

    /// The most that searching this deep is expected to add to a move's score.
    #[inline]
    pub(super) fn futility_margin(&self, depth: i32) -> i32 {
        (self.futility + self.futility_growth * depth.max(0) as f32) as i32
    }

    /// The number of moves that are tried after the first.
    #[inline]
    pub(super) fn move_count_limit(&self, depth: i32) -> usize {
        3 + (self.moves_per_depth * depth as f32) as usize
    }

    /// How much less deeply to look at a move that comes late, and scores `gap` below the best.
    #[inline]
    pub(super) fn reduction(&self, depth: i32, rank: usize, gap: i32) -> i32 {
        let lateness = (rank.ilog2() * depth.ilog2()) as f32;
        (self.reduction + self.late_reduction * lateness + self.gap_reduction * gap as f32) as i32
    }
}
