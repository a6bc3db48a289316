//! Three or more players: a best-first tree over the searcher's own moves, in which the others are
//! expected to play the moves that look best to them.
//!
//! Rivals mostly run their own races, so assuming that they gang up wastes both depth and moves.
//! What a move gives away to them is weighed once, at the root.

use std::{ops::Range, sync::Mutex};

use sternhalma::{Corner, Move, Position};

use super::{Candidate, Found, Task, after, budget::Meter};
use crate::{
    network::{Evaluator, MOVE, Scored},
    tune,
};

const ROOT_MOVES: usize = 16;

pub(super) fn search(task: &Task, bytes: usize) -> Found {
    let mut evaluator = Evaluator::new(task.networks.table);
    let mut candidates = task.candidates(&mut evaluator);
    let glance = Found {
        line: vec![candidates[0].chosen],
        score: candidates[0].score,
        depth: 1,
    };
    if task.budget.depth == 1 {
        return glance;
    }
    let affordable = task.budget.expected_nodes() / (3 * task.position.corners().count() as u64);
    candidates.truncate(affordable.clamp(2, ROOT_MOVES as u64) as usize);
    charge_for_gifts(task, &mut evaluator, &mut candidates);

    // Each thread takes its own share of the candidates.
    let threads = task.budget.host.threads().clamp(1, candidates.len());
    let answers = Mutex::new(Vec::new());
    task.budget.host.spread(&|thread| {
        if thread < threads {
            let share: Vec<Candidate> = candidates
                .iter()
                .copied()
                .skip(thread)
                .step_by(threads)
                .collect();
            let answer = Tree::new(task, &share).grow(bytes / threads, threads == 1);
            answers
                .lock()
                .into_iter()
                .for_each(|mut answers| answers.push(answer.clone()));
        }
    });
    let answers = answers.into_inner().unwrap_or_default();
    answers
        .into_iter()
        .max_by_key(|&(_, merit)| merit)
        .map_or(glance, |(found, _)| found)
}

/// Lowers each candidate's bonus by what it adds to the rivals' next moves, the leaders' most.
fn charge_for_gifts(task: &Task, evaluator: &mut Evaluator, candidates: &mut [Candidate]) {
    let (position, mut meter) = (task.position, task.budget.meter());
    let mut moves = Vec::new();
    let mut prospects = |position: &Position, rival: Corner| {
        let to_move = position
            .with_turn(rival)
            .filter(|position| position.winner().is_none())?;
        moves.clear();
        meter.count(1);
        evaluator.push_moves(&to_move, 0, &mut moves);
        moves.iter().map(|scored| scored.score).max()
    };
    let rivals = position
        .corners()
        .filter(|&corner| corner != position.turn());
    let rivals: Vec<(Corner, i32)> = rivals
        .filter_map(|rival| Some((rival, prospects(position, rival)?)))
        .collect();
    let leader = rivals.iter().map(|&(_, score)| score).max().unwrap_or(0);
    // Whole numbers, so that every machine makes the same choice.
    let threat = |score: i32| {
        1_000_000
            / (tune(27, 300) + leader - score)
                .pow(2)
                .div_euclid(100)
                .max(1)
    };
    let all_threats: i32 = rivals.iter().map(|&(_, score)| threat(score)).sum();
    for candidate in candidates {
        let next = after(position, candidate.chosen);
        let gifts: i32 = (rivals.iter())
            .filter_map(|&(rival, before)| {
                Some(threat(before) * (prospects(&next, rival)? - before))
            })
            .sum();
        candidate.bonus -= gifts / all_threats.max(1) * tune(20, 70) / 100;
    }
}

/// A move in the tree. Values are the searcher's, counted from their latest move.
struct Branch {
    chosen: Move,
    /// For the searcher's move, its score at a glance. For a rival's, how likely it is.
    prior: f32,
    value: f32,
    visits: u32,
    replies: Range<u32>,
}

struct Tree<'a> {
    task: &'a Task<'a>,
    roots: &'a [Candidate],
    evaluator: Evaluator<'a>,
    meter: Meter<'a>,
    /// The first of these are the roots.
    branches: Vec<Branch>,
    moves: Vec<Scored>,
    rounds: u32,
}

impl Branch {
    fn new(chosen: Move, prior: f32) -> Branch {
        Branch {
            chosen,
            prior,
            value: prior,
            visits: 0,
            replies: 0..0,
        }
    }
}

impl<'a> Tree<'a> {
    fn new(task: &'a Task<'a>, roots: &'a [Candidate]) -> Self {
        Tree {
            task,
            roots,
            evaluator: Evaluator::new(task.networks.table),
            meter: task.budget.meter(),
            branches: roots
                .iter()
                .map(|root| Branch::new(root.chosen, root.score as f32))
                .collect(),
            moves: Vec::new(),
            rounds: 1,
        }
    }

    /// The best root, and its value with its bonus.
    fn grow(mut self, bytes: usize, reports: bool) -> (Found, i32) {
        // A vector that doubles briefly holds both its old and its new storage.
        let room = bytes.max(1 << 20) / size_of::<Branch>() / 2;
        let mut reported = self.rounds;
        // Where every line ends the game, visits go on but the tree no longer grows.
        for _ in 0..room {
            if self.meter.is_stopped()
                || self.branches.len() > room
                || self.rounds > self.task.budget.depth
            {
                break;
            }
            self.visit_own(&mut self.task.position.clone(), 0..self.roots.len(), 1);
            if reports && self.rounds > reported {
                reported = self.rounds;
                (self.task.progress)(&self.best().0, self.meter.spent());
            }
        }
        self.best()
    }

    fn bonus(&self, branch: usize) -> f32 {
        self.roots.get(branch).map_or(0.0, |root| root.bonus as f32)
    }

    fn best_of(&self, branches: Range<usize>, merit: impl Fn(usize, &Branch) -> f32) -> usize {
        let mut best = (branches.start, f32::MIN);
        for (index, branch) in branches.clone().zip(&self.branches[branches]) {
            let merit = merit(index, branch);
            if merit > best.1 {
                best = (index, merit);
            }
        }
        best.0
    }

    fn best(&self) -> (Found, i32) {
        let doubt = |branch: &Branch| tune(26, 0) as f32 / (1.0 + branch.visits as f32).sqrt();
        let root = self.best_of(0..self.roots.len(), |index, branch| {
            branch.value + self.bonus(index) - doubt(branch)
        });
        let most_visited = |&index: &usize| {
            let replies = self.replies(index);
            (!replies.is_empty()).then(|| self.best_of(replies, |_, branch| branch.visits as f32))
        };
        let line = std::iter::successors(Some(root), most_visited)
            .map(|index| self.branches[index].chosen);
        let score = self.branches[root].value as i32;
        let depth = self.rounds.min(self.task.budget.depth);
        (
            Found {
                line: line.collect(),
                score,
                depth,
            },
            score + self.roots[root].bonus,
        )
    }

    fn replies(&self, branch: usize) -> Range<usize> {
        let replies = &self.branches[branch].replies;
        replies.start as usize..replies.end as usize
    }

    /// Looks one round further down the most promising of the searcher's moves, and returns the
    /// value of the best.
    fn visit_own(&mut self, position: &mut Position, branches: Range<usize>, round: u32) -> f32 {
        let visits: u32 = self.branches[branches.clone()]
            .iter()
            .map(|branch| branch.visits)
            .sum();
        let curiosity = tune(21, 25) as f32 * (1.0 + visits as f32).sqrt().sqrt();
        let index = self.best_of(branches.clone(), |index, branch| {
            branch.value + self.bonus(index) + curiosity / (1.0 + branch.visits as f32).sqrt()
        });
        let glance = self.branches[index].prior;
        let deeper = self.follow(position, index, glance, round);
        let has_won =
            position.winner() == Some(self.task.position.turn()) && self.replies(index).is_empty();
        // The further ahead a value was found, the more it rests on guessing the rivals' moves.
        let trust = if has_won {
            1.0
        } else {
            tune(22, 75) as f32 / 100.0
        };
        self.branches[index].value = glance + trust * (deeper - glance);
        self.branches[branches]
            .iter()
            .map(|branch| branch.value)
            .fold(f32::MIN, f32::max)
    }

    /// Visits a rival's moves as often as each is likely, and returns their mean value.
    fn visit_rival(
        &mut self,
        position: &mut Position,
        branches: Range<usize>,
        glance: f32,
        round: u32,
    ) -> f32 {
        let index = self.best_of(branches.clone(), |_, branch| {
            branch.prior / (tune(28, 100) as f32 / 100.0 + branch.visits as f32)
        });
        self.branches[index].value = self.follow(position, index, glance, round);
        let visited = self.branches[branches]
            .iter()
            .filter(|branch| branch.visits > 0);
        let (sum, weight) = visited.fold((0.0, 0.0), |(sum, weight), branch| {
            (sum + branch.prior * branch.value, weight + branch.prior)
        });
        sum / weight
    }

    /// Makes a branch's move and returns the value of what follows. `glance` is the score of the
    /// searcher's latest move.
    fn follow(&mut self, position: &mut Position, index: usize, glance: f32, round: u32) -> f32 {
        let searcher = self.task.position.turn();
        self.branches[index].visits += 1;
        position.play_unchecked(self.branches[index].chosen);
        if let Some(winner) = position.winner() {
            self.meter.count(1);
            return if winner == searcher { 0.0 } else { glance };
        }
        let is_new = self.replies(index).is_empty();
        if is_new {
            self.branches[index].replies = self.expand(position);
        }
        let replies = self.replies(index);
        if position.turn() != searcher {
            self.visit_rival(position, replies, glance, round)
        } else if is_new {
            self.rounds = self.rounds.max(round + 1);
            self.branches[replies.start].value - MOVE as f32
        } else {
            self.visit_own(position, replies, round + 1) - MOVE as f32
        }
    }

    /// Adds the moves that are worth following, best first.
    fn expand(&mut self, position: &Position) -> Range<u32> {
        let is_own = position.turn() == self.task.position.turn();
        let (most, furthest_behind) = if is_own {
            (tune(23, 8), MOVE)
        } else {
            (tune(24, 3), tune(25, 30))
        };
        self.meter.count(1);
        self.moves.clear();
        self.evaluator.push_moves(position, 0, &mut self.moves);
        let top = self
            .moves
            .iter()
            .map(|scored| scored.score)
            .max()
            .unwrap_or(0);
        self.moves
            .retain(|scored| top - scored.score < furthest_behind);
        self.moves.sort_by_key(|scored| -scored.score);
        let first = self.branches.len() as u32;
        self.branches
            .extend(self.moves.iter().take(most as usize).map(|scored| {
                let closeness = (furthest_behind - (top - scored.score)) as f32;
                Branch::new(
                    scored.chosen,
                    if is_own {
                        scored.score as f32
                    } else {
                        closeness * closeness
                    },
                )
            }));
        first..self.branches.len() as u32
    }
}
