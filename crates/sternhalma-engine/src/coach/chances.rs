//! Each player's chance of finishing first, from the gaps between them and the length of the race
//! that is left.

use sternhalma::{Corner, Game, Position};

use super::appraiser::{Appraiser, Phase};
use crate::{
    Host,
    geometry::is_clear,
    network::{Evaluator, MOVE, Networks},
    search::{best_static_score, moves_needed},
};

const NODES: u64 = 4_000;

/// A gap of `base + growth * √(moves left)` moves multiplies the odds by e. Fitted by
/// `cargo test --workspace --lib fit_the_chances -- --ignored --nocapture`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Curve {
    pub base: f32,
    pub growth: f32,
}

const DUEL: Curve = Curve {
    base: 0.02,
    growth: 0.18,
};
const CROWD: Curve = Curve {
    base: 0.02,
    growth: 0.48,
};

/// Each player's chance of being the next to finish, among players who are fairly matched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances([Option<f32>; 6]);

impl Chances {
    /// The chances as the game stands. In a finished game they are the result.
    pub fn of(game: &Game, host: &impl Host) -> Chances {
        let position = game.position();
        if game.outcome().is_none() {
            return Standings::of(position, host).chances();
        }
        let is_in = |corner: &Corner| !position.pegs(*corner).is_empty();
        let first = game.places().iter().copied().find(is_in);
        let chance = |corner| match first {
            Some(first) => f32::from(first == corner),
            None => 1.0 / position.corners().count() as f32,
        };
        Chances(Corner::ALL.map(|corner| is_in(&corner).then(|| chance(corner))))
    }

    /// From 0 to 1. A corner with no pegs on the board has none.
    pub fn get(&self, player: Corner) -> Option<f32> {
        self.0[player.index()]
    }
}

/// When each player is expected to finish, in hundredths of a round from now.
#[derive(Clone, Copy)]
pub(super) struct Standings([Option<i32>; 6]);

impl Standings {
    /// The position must not be finished.
    pub fn of(position: &Position, host: &dyn Host) -> Standings {
        let (mover, networks) = (position.turn(), Networks::embedded(position));
        let mut times = [None; 6];
        let mut appraiser = Appraiser::new(position, host);
        if appraiser.phase == Phase::Duel {
            let moves: Vec<_> = position.moves().iter().collect();
            let lead = appraiser.best_of(&moves, NODES).value;
            let mut alone = Evaluator::new(networks.alone);
            let needs = |player| moves_needed(&mut alone, position, player);
            let soonest = position.corners().map(needs).min().unwrap_or(MOVE);
            times[mover.index()] = Some(soonest + (-lead).max(0));
            times[mover.opposite().index()] = Some(soonest + lead.max(0));
            return Standings(times);
        }
        let players = position.corners().count() as i32;
        let in_turn = std::iter::successors(Some(mover), |&player| Some(position.next(player)));
        for (wait, player) in (0..players).zip(in_turn) {
            let needed = needed_by(position, player, host);
            times[player.index()] = Some(needed + wait * MOVE / players);
        }
        Standings(times)
    }

    pub fn time_left(&self, player: Corner) -> i32 {
        self.0[player.index()].unwrap_or(0)
    }

    pub fn delayed(mut self, player: Corner, delay: i32) -> Standings {
        self.0[player.index()] = self.0[player.index()].map(|time| time + delay);
        self
    }

    pub fn chances(&self) -> Chances {
        let is_duel = self.0.iter().flatten().count() == 2;
        self.chances_by(if is_duel { DUEL } else { CROWD })
    }

    pub fn chances_by(&self, curve: Curve) -> Chances {
        let soonest = self.0.iter().flatten().copied().min().unwrap_or(0);
        let moves = |time: i32| time as f32 / MOVE as f32;
        let spread = curve.base + curve.growth * (moves(soonest) - 1.0).max(0.0).sqrt();
        let odds = (self.0).map(|time| Some((-moves(time? - soonest) / spread).exp()));
        let total: f32 = odds.iter().flatten().sum();
        Chances(odds.map(|odds| Some(odds? / total)))
    }
}

/// The moves that a player needs, counting their next.
fn needed_by(position: &Position, player: Corner, host: &dyn Host) -> i32 {
    let networks = Networks::embedded(position);
    let value = match position.with_turn(player) {
        Some(to_move) if is_clear(position, player) => {
            let moves: Vec<_> = to_move.moves().iter().collect();
            Some(
                Appraiser::new(&to_move, host)
                    .best_of(&moves, NODES / 2)
                    .value,
            )
        }
        _ if networks.main.0.is_duel() => {
            best_static_score(&mut Evaluator::new(networks.alone), position, player)
        }
        _ => best_static_score(&mut Evaluator::new(networks.main), position, player),
    };
    MOVE - value.unwrap_or(0).min(0)
}
