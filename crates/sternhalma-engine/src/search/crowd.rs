//! Three or more players: the best move on average, over sampled futures.
//!
//! Rivals mostly run their own races, so assuming that they gang up wastes both depth and moves. Here
//! their next few moves are drawn from those that look good to them, and every candidate is tried
//! against the same draw by a search over the searcher's moves alone. Candidates that fall behind
//! are dropped, and later draws are searched harder. What a move gives away is weighed once.

use std::sync::{Mutex, MutexGuard, PoisonError};

use sternhalma::Move;

use super::{Candidate, Found, Task, futures::Sampler, gifts::charge_for_gifts};
use crate::network::{Evaluator, Scored};

const MOST_CANDIDATES: u64 = 30;
const MOST_DRAWS: u32 = 1 << 16;
const ROUNDS_DRAWN: usize = 3;

/// A candidate this far behind after one draw is dropped. The margin shrinks as the root of the
/// number of draws grows.
const FIRST_DOUBT: i64 = 300;

/// This many candidates are never dropped.
const FINALISTS: usize = 3;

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
    let affordable = task.budget.expected_nodes() / (4 * task.position.corners().count() as u64);
    candidates.truncate(affordable.clamp(2, MOST_CANDIDATES) as usize);
    charge_for_gifts(task, &mut evaluator, &mut candidates);

    let standings = Mutex::new(Standings::new(&candidates));
    task.budget
        .host
        .spread(&|thread| sample(task, &standings, thread == 0));
    lock(&standings).found(task, &mut evaluator)
}

fn lock(standings: &Mutex<Standings>) -> MutexGuard<'_, Standings> {
    standings.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The candidates still in the running, best first, each with its weighted total over the draws.
struct Standings {
    runners: Vec<(Candidate, i64)>,
    weight: i64,
    draws_begun: u32,
    draws_done: u32,
}

impl Standings {
    fn new(candidates: &[Candidate]) -> Standings {
        let runners = candidates
            .iter()
            .map(|&candidate| (candidate, candidate.score.into()))
            .collect();
        let mut standings = Standings {
            runners,
            weight: 1,
            draws_begun: 0,
            draws_done: 0,
        };
        standings.rank();
        standings
    }

    /// `values` has at least the moves that are still in the running.
    fn record(&mut self, values: &[Scored], weight: i64) {
        for (candidate, total) in &mut self.runners {
            let value = values.iter().find(|value| value.chosen == candidate.chosen);
            *total += weight * i64::from(value.map_or(candidate.score, |value| value.score));
        }
        self.weight += weight;
        self.draws_done += 1;
        self.rank();
        let doubt = FIRST_DOUBT * 16 / i64::from(256 * self.draws_done).isqrt();
        let merits: Vec<i64> = self
            .runners
            .iter()
            .map(|runner| merit(runner, self.weight))
            .collect();
        let close = merits
            .iter()
            .take_while(|&&merit| merits[0] - merit <= doubt * self.weight)
            .count();
        self.runners.truncate(close.max(FINALISTS));
    }

    fn rank(&mut self) {
        let weight = self.weight;
        self.runners.sort_by_key(|runner| -merit(runner, weight));
    }

    /// It goes up by one each time that the draws double.
    fn depth(&self) -> u32 {
        (self.draws_done + 1).ilog2() + 1
    }

    /// The best move, and a round of likely replies.
    fn found(&self, task: &Task, evaluator: &mut Evaluator) -> Found {
        let (best, total) = self.runners[0];
        let (mut line, mut position) = (
            vec![best.chosen],
            task.position.after_unchecked(best.chosen),
        );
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
            score: (total / self.weight) as i32,
            depth: self.depth(),
        }
    }
}

fn merit(&(candidate, total): &(Candidate, i64), weight: i64) -> i64 {
    total + weight * i64::from(candidate.bonus)
}

/// One thread's work.
fn sample(task: &Task, shared: &Mutex<Standings>, reports: bool) {
    let mut sampler = Sampler::new(task.networks.table, task.budget.meter());
    let mut reported = 1;
    loop {
        let mut standings = lock(shared);
        let (draw, depth) = (standings.draws_begun, standings.depth());
        if reports && depth > reported {
            reported = depth;
            (task.progress)(
                &standings.found(task, &mut sampler.evaluator),
                sampler.meter.spent(),
            );
        }
        if depth >= task.budget.depth || draw >= MOST_DRAWS {
            return;
        }
        standings.draws_begun += 1;
        let scored = |(candidate, _): &(Candidate, i64)| Scored {
            chosen: candidate.chosen,
            score: candidate.score,
        };
        let mut values: Vec<Scored> = standings.runners.iter().map(scored).collect();
        drop(standings);

        let effort = 1 + draw as i32 * 3 / 10;
        let lead = values[draw as usize % values.len().min(FINALISTS + 1)];
        sampler.draw_future(
            &task.position.after_unchecked(lead.chosen),
            task.position.turn(),
            ROUNDS_DRAWN.min(2 + draw as usize / 4),
            draw.into(),
        );
        for value in &mut values {
            value.score = sampler.value(task.position, *value, effort);
        }
        if sampler.meter.is_stopped() {
            return;
        }
        lock(shared).record(&values, 1 + i64::from(effort));
    }
}
