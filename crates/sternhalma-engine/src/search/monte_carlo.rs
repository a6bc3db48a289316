//! Three or more players: the best move on average, over Monte Carlo rollouts.
//!
//! Rivals mostly run their own races, so assuming that they gang up wastes both depth and moves. Here
//! their next few moves are sampled from those that look good to them, and every candidate is tried
//! with the same random numbers: the rivals answer it, and then the searcher's moves alone are
//! searched. What the answers gain counts against it. Candidates that fall behind are dropped, and
//! later rollouts are searched harder.

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use sternhalma::Move;

use super::{
    ranking::{FEWEST_CANDIDATES, Ranking, Trial},
    rivals::Rivals,
    rollout::Rollout,
    task::{Found, Task},
};
use crate::network::{Evaluator, Scored};

const MOST_CANDIDATES: u64 = 30;
const MOST_ROLLOUTS: u32 = 1 << 16;

/// A candidate is not worth trying with fewer nodes than this for each player.
const FEWEST_NODES: u64 = 8;

const ROLLOUT_ROUNDS: usize = 3;

/// So many of the first rollouts are searched too lightly to reach the last round, and leave it out.
const SHORT_ROLLOUTS: u32 = 4;

/// Each rollout gives each candidate this much of a node more than the one before.
const EFFORT_GROWTH_PERCENT: i32 = 25;

/// What the rivals gain from a move is judged twice, and these are the parts of each that count: the
/// [static gain](Rivals::static_gain), which is steady, and the [gain](Rivals::gain) of the sampled
/// answers, which allows for those who move in between.
const STATIC_GAIN_PERCENT: i32 = 40;
const SAMPLED_GAIN_PERCENT: i32 = 55;

pub(super) fn search(task: &Task) -> Found {
    let mut evaluator = Evaluator::new(task.networks.main);
    let mut candidates = task.candidates(&mut evaluator);
    if task.budget.depth == 1 {
        return Found {
            line: vec![candidates[0].chosen],
            score: candidates[0].score,
            depth: 1,
        };
    }
    let players = task.position.corners().count() as u64;
    let affordable = task.budget.expected_nodes() / (FEWEST_NODES * players);
    candidates.truncate(affordable.clamp(2, MOST_CANDIDATES) as usize);
    let rivals = Rivals::new(task.position, &mut evaluator);
    for candidate in &mut candidates {
        let gain = rivals.static_gain(candidate.chosen, &mut evaluator);
        candidate.bonus -= gain * STATIC_GAIN_PERCENT / 100;
    }
    let evaluations = (players - 1) * (candidates.len() as u64 + 1);
    task.budget.meter().count(evaluations);

    let shared = Shared {
        task,
        rivals,
        ranking: Mutex::new(Ranking::new(&candidates)),
        rollouts_begun: AtomicU32::new(0),
    };
    task.budget.host.spread(&|thread| shared.run(thread == 0));
    shared.found(&mut evaluator)
}

/// What the threads share.
struct Shared<'a> {
    task: &'a Task<'a>,
    rivals: Rivals,
    ranking: Mutex<Ranking>,
    rollouts_begun: AtomicU32,
}

impl Shared<'_> {
    fn ranking(&self) -> MutexGuard<'_, Ranking> {
        (self.ranking.lock()).unwrap_or_else(PoisonError::into_inner)
    }

    /// One thread's work.
    fn run(&self, reports: bool) {
        let task = self.task;
        let mut rollout = Rollout::new(task.networks.main, task.budget.meter());
        let mut reported = 1;
        loop {
            let depth = self.ranking().depth();
            if reports && depth > reported {
                reported = depth;
                (task.progress)(&self.found(&mut rollout.evaluator), rollout.meter.spent());
            }
            let number = self.rollouts_begun.fetch_add(1, Relaxed);
            if depth >= task.budget.depth || number >= MOST_ROLLOUTS {
                return;
            }
            let effort = 1 + number as i32 * EFFORT_GROWTH_PERCENT / 100;
            let Some(trials) = self.try_candidates(&mut rollout, number, effort) else {
                return;
            };
            self.ranking().record(&trials, 1 + i64::from(effort));
        }
    }

    /// Tries every candidate in one rollout, unless the search is stopped first. The leaders take turns
    /// to be the move after which the later rounds are sampled.
    fn try_candidates(
        &self,
        rollout: &mut Rollout,
        number: u32,
        effort: i32,
    ) -> Option<Vec<Trial>> {
        let mut candidates = self.ranking().candidates();
        let leaders = candidates.len().min(FEWEST_CANDIDATES + 1);
        candidates.swap(0, number as usize % leaders);
        let all_rounds = ROLLOUT_ROUNDS - usize::from(number < SHORT_ROLLOUTS);
        rollout.clear();
        let try_candidate = |(place, candidate): (usize, Scored)| {
            let (position, mut scores) = (self.task.position, self.rivals.scores);
            let rounds = if place == 0 { all_rounds } else { 1 };
            rollout.sample(position, candidate.chosen, rounds, number, &mut scores);
            let trial = Trial {
                chosen: candidate.chosen,
                value: rollout.value(position, candidate, 0, effort),
                penalty: self.rivals.gain(&scores) * SAMPLED_GAIN_PERCENT / 100,
            };
            (!rollout.meter.is_stopped()).then_some(trial)
        };
        candidates
            .into_iter()
            .enumerate()
            .map(try_candidate)
            .collect()
    }

    /// The best move, and a round of likely replies.
    fn found(&self, evaluator: &mut Evaluator) -> Found {
        let ranking = self.ranking();
        let (best, depth) = (ranking.best(), ranking.depth());
        drop(ranking);
        let mut position = self.task.position.after_unchecked(best.chosen);
        let mut line = vec![best.chosen];
        while position.winner().is_none() && line.len() <= position.corners().count() {
            let mut moves = Vec::new();
            evaluator.push_moves(&position, 0, &mut moves);
            let likeliest = moves
                .iter()
                .max_by_key(|scored| scored.score)
                .map_or(Move::Pass, |scored| scored.chosen);
            position.play_unchecked(likeliest);
            line.push(likeliest);
        }
        Found {
            line,
            score: best.score,
            depth,
        }
    }
}
