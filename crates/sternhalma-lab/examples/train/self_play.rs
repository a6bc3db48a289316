//! The engine's games against itself, valued by temporal differences.

use rand::{
    RngExt,
    rngs::Xoshiro256PlusPlus as Random,
    seq::{IndexedRandom, SliceRandom},
};
use sternhalma::{Corner, Hole, Players, Position, Rules};
use sternhalma_engine::internals::{
    Evaluator, MOVE, Memory, Networks, Scored, is_clear, lead, moves_needed, search,
};

use crate::{policy::Policy, recipe::Recipe, trajectory::Trajectory};

/// The weight of the rest of the game in a target, against that of the next search.
const LAMBDA: f32 = 0.5;

/// Positions closer than this are so alike that a batch of them teaches little, so a game makes
/// several trajectories that take turns.
const MOVES_BETWEEN_SAMPLES: usize = 3;

const MOST_ROUNDS: usize = 90;

/// One move of a game.
struct Ply {
    mover: Corner,
    after: Position,
    /// What the best move was worth, whether or not it was the one played.
    best_score: f32,
    was_best: bool,
}

/// Plays games until there are `count` positions to learn from.
pub fn play(
    recipe: &Recipe,
    networks: Networks,
    nodes: u64,
    count: usize,
    random: &mut Random,
) -> Vec<Trajectory> {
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
        let game = self_play.play_game(recipe);
        positions += game.len();
        trajectories.extend(self_play.trajectories(&game, recipe.players));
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
    fn play_game(&mut self, recipe: &Recipe) -> Vec<Ply> {
        let mut position = first_position(recipe, self.random);
        let policies = Corner::ALL.map(|_| Policy::new(recipe.players, self.random));
        let (mut game, mut moves) = (Vec::new(), Vec::new());
        while position.winner().is_none() && game.len() < MOST_ROUNDS * recipe.players.count() {
            let (mover, round) = (position.turn(), game.len() / recipe.players.count());
            moves.clear();
            self.evaluator.push_moves(
                &position,
                i8::from(recipe.players == Players::One),
                &mut moves,
            );
            let best = self.best_move(&position, &moves);
            let chosen =
                policies[mover.index()].choose(&position, round, &moves, best.chosen, self.random);
            position.play_unchecked(chosen);
            game.push(Ply {
                mover,
                after: position,
                best_score: best.score as f32,
                was_best: chosen == best.chosen,
            });
        }
        game
    }

    fn best_move(&mut self, position: &Position, moves: &[Scored]) -> Scored {
        let is_alone = self.networks.main.0 == self.networks.alone.0;
        let is_race = is_clear(position, position.turn());
        if self.nodes == 1 && (is_alone || !is_race) {
            return moves.iter().copied().fold(moves[0], |best, next| {
                if next.score > best.score { next } else { best }
            });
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
            self.nodes,
            depth,
            &mut self.memory,
        )
    }

    /// Works back from the end. A position's target is what the next search found, blended with
    /// what came of it if its move was played.
    fn trajectories(&mut self, game: &[Ply], players: Players) -> Vec<Trajectory> {
        let kind = self.networks.main.0;
        let mut next: [Option<f32>; 6] = [None; 6];
        let mut valued: [Vec<(&Position, f32)>; 6] = Default::default();
        for ply in game.iter().rev() {
            let (mover, after) = (ply.mover, &ply.after);
            let mut needed = |player| moves_needed(&mut self.alone, after, player);
            let target = match (after.winner(), kind.is_duel()) {
                (Some(_), true) => Some(lead(needed(mover), needed(mover.opposite())) as f32),
                (Some(winner), false) => (winner == mover).then_some(0.0),
                (None, true) => next[mover.opposite().index()].map(|score| -score),
                (None, false) => next[mover.index()].map(|score| score - MOVE as f32),
            };
            valued[mover.index()].extend(target.map(|target| (after, target / MOVE as f32)));
            next[mover.index()] = Some(match target.filter(|_| ply.was_best) {
                Some(target) if after.winner().is_some() => target,
                Some(target) => ply.best_score + LAMBDA * (target - ply.best_score),
                None => ply.best_score,
            });
        }
        let stride = MOVES_BETWEEN_SAMPLES.div_ceil(players.count());
        let mut trajectories = Vec::new();
        for (player, valued) in Corner::ALL.into_iter().zip(valued) {
            for offset in 0..stride {
                let spaced: Vec<_> = valued
                    .iter()
                    .copied()
                    .skip(offset)
                    .step_by(stride)
                    .collect();
                trajectories.extend(Trajectory::new(kind, player, &spaced));
            }
        }
        trajectories
    }
}

/// The start, or for solitaire more often pegs strewn over the holes nearest the goal.
fn first_position(recipe: &Recipe, random: &mut Random) -> Position {
    let rules = Rules::default().with_pegs(recipe.pegs);
    let position = if recipe.players == Players::One && random.random_bool(0.93) {
        let reach = recipe.pegs.count() as u32 / 5
            + *[3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 6, 7, 9, 14]
                .choose(random)
                .unwrap_or(&4);
        let mut holes = Hole::ALL.to_vec();
        holes.retain(|hole| hole.distance(Corner::Four.tip()) <= reach);
        let (pegs, _) = holes.partial_shuffle(random, recipe.pegs.count());
        Position::from_fn(
            |hole| pegs.contains(&hole).then_some(Corner::One),
            Corner::One,
            rules,
        )
    } else {
        Position::new(
            recipe.players,
            rules,
            recipe.players.draw_first(random.random()),
        )
    };
    position.expect("every recipe has a valid table")
}
