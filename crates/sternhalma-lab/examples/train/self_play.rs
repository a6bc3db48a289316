//! The engine's games against itself, valued by temporal differences.

use rand::{
    RngExt,
    rngs::Xoshiro256PlusPlus as Random,
    seq::{IndexedRandom, SliceRandom},
};
use sternhalma::{Corner, Hole, Move, Players, Position};
use sternhalma_engine::internals::{
    Evaluator, MOVE, Memory, NetworkKind, Networks, Scored, Tuning, is_clear, lead, moves_needed,
    search,
};

use crate::{policy::Policy, trajectory::Trajectory};

/// The weight of the rest of the game in a target, against that of the next search.
const LAMBDA: f32 = 0.5;

/// The same when a crowd searches. There are few such games, so values must work back further in each.
const SEARCHED_CROWD_LAMBDA: f32 = 0.8;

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
        let game = self_play.play_game();
        positions += game.len();
        trajectories.extend(self_play.trajectories(&game));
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
    fn play_game(&mut self) -> Vec<Ply> {
        let (kind, _) = self.networks.main;
        let (players, mut position) = (kind.players, first_position(kind, self.random));
        let policies = Corner::ALL.map(|_| Policy::new(players, self.nodes > 1, self.random));
        let (mut game, mut moves) = (Vec::new(), Vec::new());
        while position.winner().is_none() && game.len() < MOST_ROUNDS * players.count() {
            let (mover, round) = (position.turn(), game.len() / players.count());
            moves.clear();
            self.evaluator
                .push_moves(&position, i8::from(players == Players::One), &mut moves);
            let policy = &policies[mover.index()];
            let ranked = self.rank(&position, &moves, &policy.tuning);
            let chosen = policy.choose(&position, round, &moves, ranked[0].chosen, self.random);
            game.push(Ply {
                mover,
                before: position,
                chosen,
                ranked,
            });
            position.play_unchecked(chosen);
        }
        game
    }

    fn rank(&mut self, position: &Position, moves: &[Scored], tuning: &Tuning) -> Vec<Scored> {
        let is_alone = self.networks.main.0 == self.networks.alone.0;
        let is_race = is_clear(position, position.turn());
        if self.nodes == 1 && (is_alone || !is_race) {
            let better =
                |best: Scored, next: Scored| if next.score > best.score { next } else { best };
            return vec![moves.iter().copied().fold(moves[0], better)];
        }
        let depth = match (is_race, is_alone) {
            (true, true) => 4,
            (true, false) => 1,
            (false, _) => u32::MAX,
        };
        search(
            position,
            moves,
            self.networks,
            tuning,
            self.nodes,
            depth,
            &mut self.memory,
        )
    }

    /// Works back from the end. A position's target is what the next search found, blended with
    /// what came of it if its move was played. The moves that were not played keep their distance
    /// from the one that was.
    fn trajectories(&mut self, game: &[Ply]) -> Vec<Trajectory> {
        let kind = self.networks.main.0;
        let players = kind.players;
        let mut next: [Option<f32>; 6] = [None; 6];
        let mut valued: [Vec<Vec<(Position, f32)>>; 6] = Default::default();
        let is_searched_crowd = players > Players::Two && self.nodes > 1;
        let lambda = if is_searched_crowd {
            SEARCHED_CROWD_LAMBDA
        } else {
            LAMBDA
        };
        for ply in game.iter().rev() {
            let (mover, after) = (ply.mover, &ply.before.after_unchecked(ply.chosen));
            let mut needed = |player| moves_needed(&mut self.alone, after, player);
            let target = match (after.winner(), kind.is_duel()) {
                (Some(_), true) => Some(lead(needed(mover), needed(mover.opposite())) as f32),
                (Some(winner), false) => (winner == mover).then_some(0.0),
                (None, true) => next[mover.opposite().index()].map(|score| -score),
                (None, false) => next[mover.index()].map(|score| score - MOVE as f32),
            };
            valued[mover.index()].extend(target.map(|target| ply.valued(target)));
            let best = ply.ranked[0].score as f32;
            next[mover.index()] = Some(
                match target.filter(|_| ply.chosen == ply.ranked[0].chosen) {
                    Some(target) if after.winner().is_some() => target,
                    Some(target) => best + lambda * (target - best),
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

/// The start, or for solitaire more often pegs strewn over the holes nearest the goal.
fn first_position(kind: NetworkKind, random: &mut Random) -> Position {
    let (players, rules) = (kind.players, kind.variant.rules());
    let position = if players == Players::One && random.random_bool(0.93) {
        let reach = rules.pegs().count() as u32 / 5
            + *[3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 6, 7, 9, 14]
                .choose(random)
                .unwrap_or(&4);
        let mut holes = Hole::ALL.to_vec();
        holes.retain(|hole| hole.distance(Corner::Four.tip()) <= reach);
        let (pegs, _) = holes.partial_shuffle(random, rules.pegs().count());
        Position::from_fn(
            |hole| pegs.contains(&hole).then_some(Corner::One),
            Corner::One,
            rules,
        )
    } else {
        Position::new(players, rules, players.draw_first(random.random()))
    };
    position.expect("every kind has a valid table")
}
