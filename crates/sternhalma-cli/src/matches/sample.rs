//! What a series of scores says about the true mean score.
//!
//! The games of one opening are not independent, so an observation is the mean score of a whole
//! round. Both the confidence interval and the sequential test rest on one likelihood ratio that
//! assumes only that scores lie between 0 and 1. Unlike a normal approximation, it stays honest
//! when nearly every game is won.

/// Half the 95th percentile of the chi-squared distribution with one degree of freedom.
const DEFICIT_AT_95_PERCENT: f64 = 3.841_458_820_694_124 / 2.0;

/// The scores of the rounds so far, as each distinct score and how often it came.
#[derive(Clone, Default)]
pub struct Sample(Vec<(f64, f64)>);

impl Sample {
    pub fn add(&mut self, score: f64) {
        match self.0.iter_mut().find(|(seen, _)| *seen == score) {
            Some((_, count)) => *count += 1.0,
            None => self.0.push((score, 1.0)),
        }
    }

    #[cfg(test)]
    pub fn of(counts: &[(f64, u32)]) -> Self {
        Self(
            counts
                .iter()
                .map(|&(score, count)| (score, count.into()))
                .collect(),
        )
    }

    fn sum(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.0
            .iter()
            .map(|&(score, count)| count * term(score))
            .sum()
    }

    pub fn mean(&self) -> f64 {
        self.sum(|score| score) / self.sum(|_| 1.0).max(1.0)
    }

    /// How far the log-likelihood of the likeliest distribution with this `mean` falls short of
    /// that of the likeliest of all.
    pub fn deficit(&self, mean: f64) -> f64 {
        // That distribution divides each observed frequency by `weight`, for the `tilt` that
        // maximises the sum below. At the ends of the range it also uses an unobserved 0 or 1.
        let weight = |tilt: f64, score: f64| 1.0 + tilt * (score - mean);
        let tilt = bisect(-1.0 / (1.0 - mean), 1.0 / mean, |tilt| {
            self.sum(|score| (score - mean) / weight(tilt, score)) > 0.0
        });
        self.sum(|score| weight(tilt, score).ln())
    }

    /// The 95% confidence interval of the mean.
    pub fn interval(&self) -> [f64; 2] {
        let mean = self.mean();
        [0.0, 1.0].map(|edge| {
            bisect(mean, edge, |candidate| {
                self.deficit(candidate) < DEFICIT_AT_95_PERCENT
            })
        })
    }
}

/// The point between `inside` and `outside` at which `holds` stops being true.
fn bisect(mut inside: f64, mut outside: f64, holds: impl Fn(f64) -> bool) -> f64 {
    while (inside - outside).abs() > 1e-12 * inside.abs().max(1.0) {
        let middle = f64::midpoint(inside, outside);
        if holds(middle) {
            inside = middle;
        } else {
            outside = middle;
        }
    }
    inside
}

/// Converts between an engine's score and its Elo rating above the rest of the table, supposing
/// that each seat wins in proportion to its strength.
#[derive(Clone, Copy)]
pub struct EloScale {
    even_odds: f64,
}

impl EloScale {
    /// The scale for an engine that holds `seats` of the `table`.
    pub fn new(seats: usize, table: usize) -> Self {
        Self {
            even_odds: seats as f64 / (table - seats) as f64,
        }
    }

    /// The rating, unless the score is too one-sided to have one.
    pub fn elo(self, score: f64) -> Option<f64> {
        let elo = 400.0 * (score / (1.0 - score) / self.even_odds).log10();
        elo.is_finite().then_some(elo)
    }

    pub fn score(self, elo: f64) -> f64 {
        let odds = self.even_odds * 10f64.powf(elo / 400.0);
        odds / (1.0 + odds)
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[track_caller]
    fn assert_near(found: f64, expected: f64, tolerance: f64) {
        assert!(
            (found - expected).abs() < tolerance,
            "{found} is not {expected}"
        );
    }

    #[test]
    fn the_deficit_of_an_even_score_has_its_closed_form() {
        // The likeliest even distribution keeps the draws and splits the other 40 games equally.
        let sample = Sample::of(&[(1.0, 30), (0.5, 17), (0.0, 10)]);
        assert_near(
            sample.deficit(0.5),
            30.0 * 1.5f64.ln() + 10.0 * 0.5f64.ln(),
            1e-9,
        );
        assert_near(sample.deficit(sample.mean()), 0.0, 1e-9);
    }

    #[test]
    fn a_large_sample_gives_the_normal_interval() {
        let [low, high] = Sample::of(&[(0.0, 2500), (0.5, 5000), (1.0, 2500)]).interval();
        let margin = 1.96 * (0.125f64 / 10_000.0).sqrt();
        assert_near(low, 0.5 - margin, 1e-5);
        assert_near(high, 0.5 + margin, 1e-5);
    }

    #[test]
    fn a_clean_sweep_still_leaves_doubt() {
        let bound = (-DEFICIT_AT_95_PERCENT / 20.0).exp();
        let [low, high] = Sample::of(&[(1.0, 20)]).interval();
        assert_near(low, bound, 1e-9);
        assert_eq!(high, 1.0);
        let [low, high] = Sample::of(&[(0.0, 20)]).interval();
        assert_eq!(low, 0.0);
        assert_near(high, 1.0 - bound, 1e-9);
    }

    #[test]
    fn the_interval_covers_the_truth_19_times_in_20() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for truth in [0.5, 0.9] {
            let mut covers = || {
                let mut sample = Sample::default();
                for _ in 0..100 {
                    let wins = (0..2).filter(|_| rng.random_bool(truth)).count();
                    sample.add(wins as f64 / 2.0);
                }
                sample.deficit(truth) < DEFICIT_AT_95_PERCENT
            };
            let covered = (0..1000).filter(|_| covers()).count();
            assert!((925..=975).contains(&covered), "{covered} at {truth}");
        }
    }

    #[test]
    fn an_even_share_is_zero_elo_at_any_table() {
        assert_near(EloScale::new(1, 2).elo(0.75).unwrap(), 190.85, 0.01);
        assert_near(EloScale::new(1, 6).elo(1.0 / 6.0).unwrap(), 0.0, 1e-9);
        assert_near(EloScale::new(1, 3).score(400.0), 10.0 / 12.0, 1e-9);
        assert_eq!(EloScale::new(1, 2).elo(1.0), None);
        assert_eq!(EloScale::new(2, 2).elo(0.5), None);
    }
}
