//! What each player wants, as a weighted sum of everyone's leads.

use sternhalma::{Corner, Position};

use crate::search::tuning::Tuning;

/// Each corner's lead, then the [`RESULT`]. Eight numbers fill whole vector registers.
pub(super) type Values = [f32; 8];

/// The place in [`Values`] of 1 if the searcher's side has won, or -1 if another has.
pub(super) const RESULT: usize = 6;

/// The weights that one player gives to [`Values`]. Their own score has a weight of 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Utility(Values);

impl Utility {
    /// A player's own lead says it all, but the others' are further opinions on the same position.
    /// `racing` is how far they are taken for a racer, who has no design on anyone.
    pub fn new(position: &Position, player: Corner, racing: f32, tuning: &Tuning) -> Utility {
        let is_ours = position.are_partners(player, position.turn());
        let (rivalry, win) = match is_ours {
            true => (tuning.rivalry, tuning.win),
            false => (tuning.others_rivalry * (1.0 - racing), -tuning.win),
        };
        let team = position.team(player).len();
        let rivals = position.corners().count() - team;
        let mut weights = [0.0; 8];
        for other in position.corners() {
            weights[other.index()] = match position.are_partners(player, other) {
                true => tuning.partnership / (team - 1).max(1) as f32,
                false => -rivalry / rivals as f32,
            };
        }
        if !is_ours {
            weights[position.turn().index()] -= tuning.paranoia * (1.0 - racing);
        }
        (weights[player.index()], weights[RESULT]) = (1.0, win);
        Utility(weights)
    }

    /// The sum is in a fixed order, so that it is the same on every machine.
    #[inline]
    pub fn of(&self, values: &Values) -> f32 {
        let [a, b, c, d] =
            std::array::from_fn(|at| self.0[at] * values[at] + self.0[at + 4] * values[at + 4]);
        (a + c) + (b + d)
    }
}

/// Nearly e to the power of `-x`, for an `x` that is not negative. Unlike `exp`, it is quick, the
/// same on every machine, and never zero.
#[inline]
pub(super) fn decay(x: f32) -> f32 {
    let fourth_root = 1.0 / (1.0 + x * (0.25 + x / 32.0));
    let root = fourth_root * fourth_root;
    root * root
}
