//! Who would finish next if everyone raced, from the gaps between them and the moves that are left.

use sternhalma::{Corner, Position, Team};

use super::analyser::{Analyser, Phase};
use crate::{
    geometry::is_clear,
    host::Host,
    network::{Evaluator, MOVE, Networks},
    search::{deficits, in_turn, moves_needed},
    teams::is_done,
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
    growth: 0.26,
};
const TEAMS: Curve = Curve {
    base: 0.02,
    growth: 0.34,
};

#[derive(Clone, Copy)]
pub(super) struct Race {
    /// When each player is expected to finish, in hundredths of a round from now.
    times: [Option<i32>; 6],
    /// Each player's.
    teams: [Team; 6],
}

impl Race {
    /// The position must not be finished.
    pub fn of(position: &Position, host: &dyn Host) -> Race {
        let (mover, networks) = (position.turn(), Networks::embedded(position));
        let (mut times, teams) = ([None; 6], Corner::ALL.map(|player| position.team(player)));
        let mut analyser = Analyser::new(position, host);
        if analyser.phase == Phase::Duel {
            let moves: Vec<_> = position.moves().iter().collect();
            let lead = analyser.best_of(&moves, NODES).value;
            let mut alone = Evaluator::new(networks.alone);
            let needs = |player| moves_needed(&mut alone, position, player);
            let soonest = position.corners().map(needs).min().unwrap_or(MOVE);
            times[mover.index()] = Some(soonest + (-lead).max(0));
            times[mover.opposite().index()] = Some(soonest + lead.max(0));
            return Race { times, teams };
        }
        for (player, wait) in in_turn(position) {
            times[player.index()] = Some(match is_done(position, player) {
                true => 0,
                false => needed_by(position, player, host) + wait,
            });
        }
        // Counting moves is exact for a leader who has passed everyone. Before that it misses the
        // ladders and the blocks.
        let counted = Race { times, teams }.team_times();
        let leader = position
            .teams()
            .min_by_key(|team| counted[team.lowest().index()]);
        if leader.is_some_and(|team| !team.corners().all(|it| is_clear(position, it))) {
            let soonest = counted.into_iter().flatten().min().unwrap_or(MOVE);
            let deficits = deficits(position, networks);
            for player in position.corners() {
                times[player.index()] = Some(soonest + deficits[player.index()]);
            }
        }
        Race { times, teams }
    }

    pub fn time_left(&self, player: Corner) -> i32 {
        self.times[player.index()].unwrap_or(0)
    }

    pub fn delayed(mut self, player: Corner, delay: i32) -> Race {
        self.times[player.index()] = self.times[player.index()].map(|time| time + delay);
        self
    }

    /// The same race among those who can still finish it.
    pub fn among(self, can_finish: impl Fn(Corner) -> bool) -> Race {
        let time = |player: Corner| self.times[player.index()].filter(|_| can_finish(player));
        Race {
            times: Corner::ALL.map(time),
            ..self
        }
    }

    /// The chance that a player, or their team, has of being the next to finish.
    pub fn chance(&self, player: Corner) -> f32 {
        let curve = match self.times.iter().flatten().count() {
            _ if self.teams[0].len() > 1 => TEAMS,
            2 => DUEL,
            _ => CROWD,
        };
        self.chance_by(curve, player)
    }

    /// By how much a player, or their team, is ahead of the nearest rival, if both are racing.
    pub fn lead(&self, player: Corner) -> Option<i32> {
        let mut times = self.team_times();
        let own = times[self.teams[player.index()].lowest().index()].take()?;
        Some(times.into_iter().flatten().min()? - own)
    }

    /// A team's time is that of its last corner, and stands in the place of its lowest.
    fn team_times(&self) -> [Option<i32>; 6] {
        Corner::ALL.map(|corner| {
            let team = Some(self.teams[corner.index()]).filter(|team| team.lowest() == corner)?;
            team.corners().map(|each| self.times[each.index()]).max()?
        })
    }

    pub fn chance_by(&self, curve: Curve, player: Corner) -> f32 {
        let times = self.team_times();
        let soonest = times.iter().flatten().copied().min().unwrap_or(0);
        let moves = |time: i32| time as f32 / MOVE as f32;
        let spread = curve.base + curve.growth * (moves(soonest) - 1.0).max(0.0).sqrt();
        let odds = times.map(|time| Some((-moves(time? - soonest) / spread).exp()));
        let total: f32 = odds.iter().flatten().sum();
        odds[self.teams[player.index()].lowest().index()].map_or(0.0, |odds| odds / total)
    }
}

/// The moves that a player needs if the others keep still, counting their next.
fn needed_by(position: &Position, player: Corner, host: &dyn Host) -> i32 {
    let to_move = position
        .with_turn(player)
        .filter(|it| it.winner().is_none());
    let value = to_move.map_or(0, |to_move| {
        if is_clear(position, player) {
            let moves: Vec<_> = to_move.moves().iter().collect();
            let mut analyser = Analyser::new(&to_move, host);
            analyser.best_of(&moves, NODES / 2).value
        } else {
            Evaluator::new(Networks::embedded(position).alone).best_score(&to_move)
        }
    });
    MOVE - value.min(0)
}
