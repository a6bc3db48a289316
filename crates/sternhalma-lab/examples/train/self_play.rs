//! The engine's games against itself, valued by temporal differences.

use rand::{RngExt, rngs::Xoshiro256PlusPlus as Random};
use sternhalma::{Corner, Move, Players, Position};
use sternhalma_engine::internals::{
    Evaluator, MOVE, Memory, NetworkKind, Networks, Scored, conversion_to_lead, final_leads,
    is_clear, keep_goals_open, search,
};

use crate::{
    policy::Policy,
    starts::{first_position, with_head_starts, without_winner},
    trajectory::Trajectory,
};

/// The weight of the rest of the game in a target, against that of the next search.
const LAMBDA: f32 = 0.5;

/// How often a crowd plays on for second place.
const PLAYING_ON: f64 = 0.3;

/// Positions closer than this are so alike that a batch of them teaches little, so a game makes
/// several trajectories that take turns.
const MOVES_BETWEEN_SAMPLES: usize = 3;

const MOST_ROUNDS: usize = 90;

/// One move of a game.
struct Ply {
    mover: Corner,
    before: Position,
    chosen: Move,
    /// The best move, whether or not it was the one played, and then any others that were searched.
    ranked: Vec<Scored>,
}

impl Ply {
    /// The positions after the searched moves, with their targets in moves, given the played one's.
    fn valued(&self, target: f32) -> Vec<(Position, f32)> {
        let valued = |chosen, target| (self.before.after_unchecked(chosen), target / MOVE as f32);
        let Some(played) = self.ranked.iter().find(|it| it.chosen == self.chosen) else {
            return vec![valued(self.chosen, target)];
        };
        let beside = |it: &Scored| valued(it.chosen, target + (it.score - played.score) as f32);
        self.ranked.iter().map(beside).collect()
    }
}

/// Plays games until there are `count` positions to learn from.
pub fn play(networks: Networks, nodes: u64, count: usize, random: &mut Random) -> Vec<Trajectory> {
    let mut self_play = SelfPlay {
        networks,
        nodes,
        memory: Memory::new(1 << 20),
        evaluator: Evaluator::new(networks.main),
        alone: Evaluator::new(networks.alone),
        random,
    };
    let (mut trajectories, mut positions) = (Vec::new(), 0);
    while positions < count {
        let first = first_position(networks.main.0, self_play.random);
        let mut start = Some(with_head_starts(
            first,
            &mut self_play.alone,
            self_play.random,
        ));
        while let Some(position) = start {
            let (game, end) = self_play.play_game(position);
            positions += game.len();
            trajectories.extend(self_play.trajectories(&game, &end));
            start = without_winner(&end).filter(|rest| {
                NetworkKind::of(rest) == networks.main.0 && self_play.random.random_bool(PLAYING_ON)
            });
        }
    }
    trajectories
}

struct SelfPlay<'a> {
    networks: Networks<'a>,
    nodes: u64,
    memory: Memory,
    evaluator: Evaluator<'a>,
    alone: Evaluator<'a>,
    random: &'a mut Random,
}

impl SelfPlay<'_> {
    fn play_game(&mut self, mut position: Position) -> (Vec<Ply>, Position) {
        let players = self.networks.main.0.players;
        let policies = Policy::for_table(players, self.random);
        let (mut game, mut moves) = (Vec::new(), Vec::new());
        while position.winner().is_none() && game.len() < MOST_ROUNDS * players.count() {
            let (mover, round) = (position.turn(), game.len() / players.count());
            moves.clear();
            self.evaluator
                .push_moves(&position, i8::from(players == Players::One), &mut moves);
            if players > Players::Two {
                keep_goals_open(&position, &mut moves);
            }
            let policy = &policies[mover.index()];
            // A search is wasted on a player who will not follow it.
            let nodes = if policy.is_greedy_in(&position) {
                1
            } else {
                self.nodes
            };
            let ranked = self.rank(&position, &moves, nodes);
            let chosen = policy.choose(&position, round, &moves, ranked[0].chosen, self.random);
            game.push(Ply {
                mover,
                before: position,
                chosen,
                ranked,
            });
            position.play_unchecked(chosen);
        }
        (game, position)
    }

    fn rank(&mut self, position: &Position, moves: &[Scored], nodes: u64) -> Vec<Scored> {
        let is_alone = self.networks.main.0 == self.networks.alone.0;
        let is_race = is_clear(position, position.turn());
        if nodes == 1 && (is_alone || !is_race) {
            let better =
                |best: Scored, next: Scored| if next.score > best.score { next } else { best };
            return vec![moves.iter().copied().fold(moves[0], better)];
        }
        let depth = match (is_race, is_alone) {
            (true, true) => 4,
            (true, false) => 1,
            (false, _) => u32::MAX,
        };
        let (networks, memory) = (self.networks, &mut self.memory);
        let mut ranked = search(position, moves, networks, nodes, depth, memory);
        if is_race && networks.main.0.is_duel() {
            ranked[0].score += conversion_to_lead(position, networks);
        } else if is_race && !is_alone {
            // The others may still be in each other's way, which only the main network sees.
            ranked = Vec::from_iter(
                moves
                    .iter()
                    .copied()
                    .find(|it| it.chosen == ranked[0].chosen),
            );
        }
        ranked
    }

    /// Works back from the end. A position's target is what the next search found, blended with
    /// what came of it if its move was played. The moves that were not played keep their distance
    /// from the one that was.
    fn trajectories(&mut self, game: &[Ply], end: &Position) -> Vec<Trajectory> {
        let (kind, players) = (self.networks.main.0, self.networks.main.0.players);
        let leads = final_leads(&mut self.alone, end);
        let mut next = leads.map(|lead| end.winner().map(|_| lead as f32));
        let mut valued: [Vec<Vec<(Position, f32)>>; 6] = Default::default();
        for (ply, later) in game.iter().rev().zip(0..) {
            let (mover, is_last) = (ply.mover, later == 0 && end.winner().is_some());
            let target = match players {
                Players::One if !is_last => next[mover.index()].map(|score| score - MOVE as f32),
                Players::Two => next[mover.opposite().index()].map(|score| -score),
                _ => next[mover.index()],
            };
            valued[mover.index()].extend(target.map(|target| ply.valued(target)));
            let best = ply.ranked[0].score as f32;
            next[mover.index()] = Some(
                match target.filter(|_| ply.chosen == ply.ranked[0].chosen) {
                    Some(target) if is_last => target,
                    Some(target) => best + LAMBDA * (target - best),
                    None => best,
                },
            );
        }
        let stride = MOVES_BETWEEN_SAMPLES.div_ceil(players.count());
        let mut trajectories = Vec::new();
        for (player, valued) in Corner::ALL.into_iter().zip(valued) {
            for offset in 0..stride {
                let spaced = valued.iter().skip(offset).step_by(stride);
                let all: Vec<_> = spaced.clone().flatten().copied().collect();
                if let Some(mut trajectory) = Trajectory::new(kind, player, &all) {
                    trajectory.played = spaced.len();
                    trajectories.push(trajectory);
                }
            }
        }
        trajectories
    }
}
