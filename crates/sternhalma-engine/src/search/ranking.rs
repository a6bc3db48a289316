//! How the candidates at a table of three or more have fared over the rollouts so far.

use sternhalma::Move;

use super::task::Candidate;
use crate::network::Scored;

/// A candidate this far behind after one rollout is dropped. The margin shrinks as the root of the
/// number of rollouts grows.
const FIRST_MARGIN: i64 = 300;

/// This many candidates are never dropped.
pub(super) const FEWEST_CANDIDATES: usize = 3;

/// What came of one candidate in one rollout.
pub(super) struct Trial {
    pub chosen: Move,
    pub value: i32,
    /// It counts in choosing, but not in the score.
    pub penalty: i32,
}

/// A candidate, with its weighted totals over the rollouts.
struct Entry {
    candidate: Candidate,
    value: i64,
    priority: i64,
}

/// The candidates still in the running, best first.
pub(super) struct Ranking {
    entries: Vec<Entry>,
    weight: i64,
    rollouts: u32,
}

impl Ranking {
    /// The static score counts as a rollout of weight 1.
    pub fn new(candidates: &[Candidate]) -> Ranking {
        let unsearched = |&candidate: &Candidate| Entry {
            candidate,
            value: candidate.score.into(),
            priority: (candidate.score + candidate.bonus).into(),
        };
        let mut entries: Vec<Entry> = candidates.iter().map(unsearched).collect();
        sternhalma::sort_few(&mut entries, |entry| -entry.priority);
        Ranking {
            entries,
            weight: 1,
            rollouts: 0,
        }
    }

    /// The moves still in the running, best first, with their static scores.
    pub fn candidates(&self) -> Vec<Scored> {
        let scored = |entry: &Entry| Scored {
            chosen: entry.candidate.chosen,
            score: entry.candidate.score,
        };
        self.entries.iter().map(scored).collect()
    }

    /// Takes a rollout's trials, which include those of every move still in the running.
    pub fn record(&mut self, trials: &[Trial], weight: i64) {
        for entry in &mut self.entries {
            let Candidate { chosen, bonus, .. } = entry.candidate;
            for trial in trials.iter().filter(|trial| trial.chosen == chosen) {
                entry.value += weight * i64::from(trial.value);
                entry.priority += weight * i64::from(trial.value + bonus - trial.penalty);
            }
        }
        self.weight += weight;
        self.rollouts += 1;
        sternhalma::sort_few(&mut self.entries, |entry| -entry.priority);
        // The root is taken in sixteenths.
        let margin = FIRST_MARGIN * 16 / i64::from(256 * self.rollouts).isqrt();
        let floor = self.entries[0].priority - margin * self.weight;
        let close = self
            .entries
            .partition_point(|entry| entry.priority >= floor);
        self.entries.truncate(close.max(FEWEST_CANDIDATES));
    }

    /// It goes up by one each time that the rollouts double.
    pub fn depth(&self) -> u32 {
        (self.rollouts + 1).ilog2() + 1
    }

    /// The best move, with its mean value.
    pub fn best(&self) -> Scored {
        Scored {
            chosen: self.entries[0].candidate.chosen,
            score: (self.entries[0].value / self.weight) as i32,
        }
    }
}

#[cfg(test)]
mod tests {
    use sternhalma::Position;

    use super::*;

    /// Ranking of moves that look alike, after rollouts in which each has this value and penalty.
    fn after(rollouts: u32, outcomes: &[(i32, i32)]) -> (Ranking, Vec<Move>) {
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
        let mut ranking = Ranking::new(&trials.iter().map(candidate).collect::<Vec<_>>());
        (0..rollouts).for_each(|_| ranking.record(&trials, 9));
        (ranking, moves)
    }

    #[test]
    fn a_penalty_counts_in_choosing_but_not_in_the_score() {
        let (ranking, moves) = after(1, &[(200, 150), (100, 20)]);
        assert_eq!(ranking.best().chosen, moves[1]);
        assert_eq!(ranking.best().score, 90);
    }

    #[test]
    fn more_rollouts_drop_closer_candidates_but_keep_a_few() {
        let outcomes = [0, -500, -100, -100, -100].map(|value| (value, 0));
        let left = [1, 4, 100].map(|rollouts| after(rollouts, &outcomes).0.candidates().len());
        assert_eq!(left, [4, 4, FEWEST_CANDIDATES]);
    }
}
