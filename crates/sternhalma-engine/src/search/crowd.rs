//! Three or more players: the best move on average, over sampled futures.
//!
//! Rivals mostly run their own races, so assuming that they gang up wastes both depth and moves. Here
//! their next few moves are drawn from those that look good to them, and every candidate is tried
//! with the same luck: the rivals answer it, and then the searcher's moves alone are searched. What
//! the answers gain counts against it. Candidates that fall behind are dropped, and later draws are
//! searched harder.

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use sternhalma::Move;

use super::{
    Found, Rivals, Task,
    futures::Sampler,
    standings::{FINALISTS, Standings, Trial},
};
use crate::network::{Evaluator, Scored};

const MOST_CANDIDATES: u64 = 30;
const MOST_DRAWS: u32 = 1 << 16;

/// A candidate is not worth trying with fewer nodes than this for each player.
const FEWEST_NODES: u64 = 8;

const ROUNDS_DRAWN: usize = 3;

/// So many of the first draws are searched too lightly to reach the last round, and leave it out.
const SHORT_DRAWS: u32 = 4;

/// Each draw gives each candidate this much of a node more than the one before.
const EFFORT_GROWTH_PERCENT: i32 = 25;

/// What a move gives away is judged twice, and these are the parts of each that count: its
/// [gift](Rivals::gift) at a glance, which is steady, and the [gain](Rivals::gain) of the answers that
/// are drawn, which allows for those who move in between.
const GLANCED_GIFT_PERCENT: i32 = 40;
const DRAWN_GIFT_PERCENT: i32 = 55;

pub(super) fn search(task: &Task) -> Found {
    let mut evaluator = Evaluator::new(task.networks.table);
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
        let gift = rivals.gift(candidate.chosen, &mut evaluator);
        candidate.bonus -= gift * GLANCED_GIFT_PERCENT / 100;
    }
    let glances = (players - 1) * (candidates.len() as u64 + 1);
    task.budget.meter().count(glances);

    let contest = Contest {
        task,
        rivals,
        standings: Mutex::new(Standings::new(&candidates)),
        draws_begun: AtomicU32::new(0),
    };
    task.budget.host.spread(&|thread| contest.run(thread == 0));
    contest.found(&mut evaluator)
}

/// What the threads share.
struct Contest<'a> {
    task: &'a Task<'a>,
    rivals: Rivals,
    standings: Mutex<Standings>,
    draws_begun: AtomicU32,
}

impl Contest<'_> {
    fn standings(&self) -> MutexGuard<'_, Standings> {
        (self.standings.lock()).unwrap_or_else(PoisonError::into_inner)
    }

    /// One thread's work.
    fn run(&self, reports: bool) {
        let task = self.task;
        let mut sampler = Sampler::new(task.networks.table, task.budget.meter());
        let mut reported = 1;
        loop {
            let depth = self.standings().depth();
            if reports && depth > reported {
                reported = depth;
                (task.progress)(&self.found(&mut sampler.evaluator), sampler.meter.spent());
            }
            let draw = self.draws_begun.fetch_add(1, Relaxed);
            if depth >= task.budget.depth || draw >= MOST_DRAWS {
                return;
            }
            let effort = 1 + draw as i32 * EFFORT_GROWTH_PERCENT / 100;
            let Some(trials) = self.try_runners(&mut sampler, draw, effort) else {
                return;
            };
            self.standings().record(&trials, 1 + i64::from(effort));
        }
    }

    /// Tries every runner in one draw, unless the search is stopped first. The leaders take turns
    /// to be the move after which the later rounds are drawn.
    fn try_runners(&self, sampler: &mut Sampler, draw: u32, effort: i32) -> Option<Vec<Trial>> {
        let mut runners = self.standings().runners();
        let leaders = runners.len().min(FINALISTS + 1);
        runners.swap(0, draw as usize % leaders);
        let all_rounds = ROUNDS_DRAWN - usize::from(draw < SHORT_DRAWS);
        sampler.forget_future();
        let try_runner = |(place, runner): (usize, Scored)| {
            let (position, mut prospects) = (self.task.position, self.rivals.prospects);
            let rounds = if place == 0 { all_rounds } else { 1 };
            sampler.draw(position, runner.chosen, rounds, draw, &mut prospects);
            let trial = Trial {
                chosen: runner.chosen,
                value: sampler.value(position, runner, 0, effort),
                penalty: self.rivals.gain(&prospects) * DRAWN_GIFT_PERCENT / 100,
            };
            (!sampler.meter.is_stopped()).then_some(trial)
        };
        runners.into_iter().enumerate().map(try_runner).collect()
    }

    /// The best move, and a round of likely replies.
    fn found(&self, evaluator: &mut Evaluator) -> Found {
        let standings = self.standings();
        let (best, depth) = (standings.best(), standings.depth());
        drop(standings);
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
