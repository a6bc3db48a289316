//! How the candidates at a table of three or more have fared over the futures drawn so far.

use sternhalma::Move;

use super::Candidate;
use crate::network::Scored;

/// A candidate this far behind after one draw is dropped. The margin shrinks as the root of the
/// number of draws grows.
const FIRST_DOUBT: i64 = 300;

/// This many candidates are never dropped.
pub(super) const FINALISTS: usize = 3;

/// What came of one candidate in one future.
pub(super) struct Trial {
    pub chosen: Move,
    pub value: i32,
    /// It counts in choosing, but not in the score.
    pub penalty: i32,
}

/// A candidate, with its weighted totals over the draws.
struct Runner {
    candidate: Candidate,
    value: i64,
    merit: i64,
}

/// The candidates still in the running, best first.
pub(super) struct Standings {
    runners: Vec<Runner>,
    weight: i64,
    draws: u32,
}

impl Standings {
    /// A glance counts as a draw of weight 1.
    pub fn new(candidates: &[Candidate]) -> Standings {
        let at_a_glance = |&candidate: &Candidate| Runner {
            candidate,
            value: candidate.score.into(),
            merit: (candidate.score + candidate.bonus).into(),
        };
        let mut runners: Vec<Runner> = candidates.iter().map(at_a_glance).collect();
        runners.sort_by_key(|runner| -runner.merit);
        Standings {
            runners,
            weight: 1,
            draws: 0,
        }
    }

    /// The moves still in the running, best first, with their scores at a glance.
    pub fn runners(&self) -> Vec<Scored> {
        let scored = |runner: &Runner| Scored {
            chosen: runner.candidate.chosen,
            score: runner.candidate.score,
        };
        self.runners.iter().map(scored).collect()
    }

    /// Takes a draw's trials, which include those of every move still in the running.
    pub fn record(&mut self, trials: &[Trial], weight: i64) {
        for runner in &mut self.runners {
            let Candidate { chosen, bonus, .. } = runner.candidate;
            for trial in trials.iter().filter(|trial| trial.chosen == chosen) {
                runner.value += weight * i64::from(trial.value);
                runner.merit += weight * i64::from(trial.value + bonus - trial.penalty);
            }
        }
        self.weight += weight;
        self.draws += 1;
        self.runners.sort_by_key(|runner| -runner.merit);
        // The root is taken in sixteenths.
        let doubt = FIRST_DOUBT * 16 / i64::from(256 * self.draws).isqrt();
        let floor = self.runners[0].merit - doubt * self.weight;
        let close = self.runners.partition_point(|runner| runner.merit >= floor);
        self.runners.truncate(close.max(FINALISTS));
    }

    /// It goes up by one each time that the draws double.
    pub fn depth(&self) -> u32 {
        (self.draws + 1).ilog2() + 1
    }

    /// The best move, with its mean value.
    pub fn best(&self) -> Scored {
        Scored {
            chosen: self.runners[0].candidate.chosen,
            score: (self.runners[0].value / self.weight) as i32,
        }
    }
}

#[cfg(test)]
mod tests {
    use sternhalma::Position;

    use super::*;

    /// Standings of moves that look alike, after draws in which each has this value and penalty.
    fn after(draws: u32, outcomes: &[(i32, i32)]) -> (Standings, Vec<Move>) {
        let moves: Vec<Move> = Position::default().moves().iter().collect();
        let trial = |(&chosen, &(value, penalty))| Trial {
            chosen,
            value,
            penalty,
        };
        let trials: Vec<Trial> = moves.iter().zip(outcomes).map(trial).collect();
        let candidate = |trial: &Trial| Candidate {
            chosen: trial.chosen,
            score: 0,
            bonus: 0,
        };
        let mut standings = Standings::new(&trials.iter().map(candidate).collect::<Vec<_>>());
        (0..draws).for_each(|_| standings.record(&trials, 9));
        (standings, moves)
    }

    #[test]
    fn a_penalty_counts_in_choosing_but_not_in_the_score() {
        let (standings, moves) = after(1, &[(200, 150), (100, 20)]);
        assert_eq!(standings.best().chosen, moves[1]);
        assert_eq!(standings.best().score, 90);
    }

    #[test]
    fn more_draws_drop_closer_candidates_but_never_the_finalists() {
        let outcomes = [0, -500, -100, -100, -100].map(|value| (value, 0));
        let left = [1, 4, 100].map(|draws| after(draws, &outcomes).0.runners().len());
        assert_eq!(left, [4, 4, FINALISTS]);
    }
}
