//! What each player wants, as a weighted sum of everyone's progress.

use sternhalma::{Corner, Position};

use crate::{network::MOVE, search::tuning::Tuning, teams::is_done};

/// Each corner's score, then the [`RESULT`]. Eight numbers fill whole vector registers.
pub(super) type Values = [f32; 8];

/// The place in [`Values`] of 1 if the searcher's side has won, or -1 if another has.
pub(super) const RESULT: usize = 6;

/// The spread when the race is all but over.
const LEAST_SPREAD: f32 = 30.0;

/// The part of a team's weight that goes to its last corners. The rest is shared evenly.
const LAGGARDS_SHARE: f32 = 0.6;

/// The weights that one player gives to [`Values`]. Their own score has a weight of 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Utility(Values);

impl Utility {
    /// Each corner's, when their next moves would have these scores.
    ///
    /// A side's odds of finishing first rise with its lead over a soft minimum of the others' moves
    /// to go. The weights are the slopes of that lead, so the leading rivals matter most.
    pub fn of_each(position: &Position, scores: &Values, tuning: &Tuning) -> [Utility; 6] {
        let racing = || (position.corners()).filter(|&corner| !is_done(position, corner));
        let team = |player| racing().filter(move |&other| position.are_partners(player, other));
        let mut times = [0.0; 6];
        let players = position.corners().count();
        let in_turn = std::iter::successors(Some(position.turn()), |&it| Some(position.next(it)));
        for (wait, player) in in_turn.take(players).enumerate() {
            times[player.index()] =
                (wait as i32 * MOVE) as f32 / players as f32 - scores[player.index()];
        }
        let time = |player: Corner| times[player.index()];
        let team_time = |player| team(player).map(time).fold(0.0, f32::max);
        let soonest = racing().map(team_time).fold(f32::MAX, f32::min);
        let spread = LEAST_SPREAD + tuning.spread * (soonest / MOVE as f32).sqrt();

        let (mut shares, mut threats) = ([0.0; 6], [0.0; 6]);
        for player in racing() {
            let lateness = |corner| decay((team_time(player) - time(corner)) / spread);
            let laggard = lateness(player) / team(player).map(lateness).sum::<f32>();
            let share =
                LAGGARDS_SHARE * laggard + (1.0 - LAGGARDS_SHARE) / team(player).count() as f32;
            shares[player.index()] = share;
            threats[player.index()] = share * decay((team_time(player) - soonest) / spread);
        }
        let sides = position.teams().count() as f32;
        let mut utilities = [Utility::default(); 6];
        for player in racing() {
            let (rivalry, win) = match position.are_partners(player, position.turn()) {
                true => (tuning.rivalry, tuning.win),
                false => (tuning.others_rivalry, -tuning.win),
            };
            let rivalry = rivalry - tuning.rivalry_fall * (sides - 2.0);
            let rivals = racing().filter(|&other| !position.are_partners(player, other));
            let all_threats: f32 = rivals.map(|rival| threats[rival.index()]).sum();
            let weights = &mut utilities[player.index()].0;
            for other in racing() {
                let weight = match position.are_partners(player, other) {
                    true => shares[other.index()],
                    false => -rivalry * threats[other.index()] / all_threats,
                };
                weights[other.index()] = weight / shares[player.index()];
            }
            weights[RESULT] = win;
        }
        utilities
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
