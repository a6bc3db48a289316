//! The sequential probability ratio test, which plays only as many games as a decision needs.

use std::str::FromStr;

use anyhow::{Context, bail, ensure};
use serde::Serialize;

use super::sample::{EloScale, Sample};

/// Two hypotheses about the first engine's rating, and the accepted chances of error.
#[derive(Clone, Copy, Serialize)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
    alpha: f64,
    beta: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Hypothesis {
    H0,
    H1,
}

/// Where a test stands.
#[derive(Serialize)]
pub struct Status {
    #[serde(flatten)]
    pub test: Sprt,
    pub llr: f64,
    pub bounds: [f64; 2],
    pub accepted: Option<Hypothesis>,
}

impl Sprt {
    pub fn status(self, sample: &Sample, scale: EloScale) -> Status {
        let llr = sample.deficit(scale.score(self.elo0)) - sample.deficit(scale.score(self.elo1));
        let lower = (self.beta / (1.0 - self.alpha)).ln();
        let upper = ((1.0 - self.beta) / self.alpha).ln();
        let accepted = if llr >= upper {
            Some(Hypothesis::H1)
        } else {
            (llr <= lower).then_some(Hypothesis::H0)
        };
        Status {
            test: self,
            llr,
            bounds: [lower, upper],
            accepted,
        }
    }
}

impl FromStr for Sprt {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let numbers = text.split(',').map(|number| number.trim().parse());
        let numbers: Vec<f64> = numbers
            .collect::<Result<_, _>>()
            .context("expected numbers, as in 0,20")?;
        let (elo0, elo1, alpha, beta) = match numbers[..] {
            [elo0, elo1] => (elo0, elo1, 0.05, 0.05),
            [elo0, elo1, alpha, beta] => (elo0, elo1, alpha, beta),
            _ => bail!("expected ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA"),
        };
        ensure!(
            elo0.abs() <= 2000.0 && elo1.abs() <= 2000.0,
            "ratings must lie between -2000 and 2000"
        );
        ensure!(elo0 < elo1, "ELO0 must be below ELO1");
        ensure!(
            [alpha, beta]
                .iter()
                .all(|&chance| chance > 0.0 && chance < 0.5),
            "ALPHA and BETA must lie between 0 and 0.5"
        );
        Ok(Self {
            elo0,
            elo1,
            alpha,
            beta,
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn status(test: &str, counts: &[(f64, u32)]) -> Status {
        let test: Sprt = test.parse().unwrap();
        test.status(&Sample::of(counts), EloScale::new(1, 2))
    }

    #[test]
    fn wins_and_losses_alone_give_walds_ratio() {
        // 400 Elo is a score of 10/11.
        let expected = 12.0 * (20.0f64 / 11.0).ln() + 2.0 * (2.0f64 / 11.0).ln();
        let found = status("0,400", &[(1.0, 12), (0.0, 2)]);
        assert!((found.llr - expected).abs() < 1e-9, "{}", found.llr);
        assert_eq!(
            found.bounds.map(|bound| (bound * 1e3).round()),
            [-2944.0, 2944.0]
        );
        assert_eq!(found.accepted, Some(Hypothesis::H1));
        assert_eq!(status("0,400", &[(1.0, 10), (0.0, 2)]).accepted, None);
        assert_eq!(
            status("0,400", &[(1.0, 3), (0.0, 3)]).accepted,
            Some(Hypothesis::H0)
        );
    }

    #[test]
    fn unequal_chances_of_error_move_the_bounds() {
        let bounds = status("0,5,0.01,0.1", &[]).bounds;
        assert_eq!(bounds.map(|bound| (bound * 1e3).round()), [-2293.0, 4500.0]);
    }

    #[test]
    fn paired_games_give_the_ratio_that_fastchess_reports() {
        let pairs = [
            (0.0, 223),
            (0.25, 9863),
            (0.5, 21279),
            (0.75, 10037),
            (1.0, 246),
        ];
        let llr = status("0.5,2.5", &pairs).llr;
        assert!((llr + 3.07).abs() < 0.01, "{llr}");
    }

    #[test]
    fn errors_are_as_rare_as_promised() {
        let test: Sprt = "0,150".parse().unwrap();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for (table, elo, truth) in [
            (2, 0.0, Hypothesis::H0),
            (2, 150.0, Hypothesis::H1),
            (6, 0.0, Hypothesis::H0),
        ] {
            let scale = EloScale::new(1, table);
            let mut decide = || {
                let mut sample = Sample::default();
                loop {
                    let wins = (0..table)
                        .filter(|_| rng.random_bool(scale.score(elo)))
                        .count();
                    sample.add(wins as f64 / table as f64);
                    if let Some(accepted) = test.status(&sample, scale).accepted {
                        return accepted;
                    }
                }
            };
            let errors = (0..300).filter(|_| decide() != truth).count();
            assert!(
                errors <= 21,
                "{errors} errors at {elo} Elo with {table} seats"
            );
        }
    }

    #[test]
    fn senseless_tests_are_refused() {
        for text in [
            "",
            "5",
            "5,0",
            "0,0",
            "0,nan",
            "0,inf",
            "0,5,0.05",
            "0,5,0,0.05",
            "0,5,0.05,0.5",
        ] {
            assert!(text.parse::<Sprt>().is_err(), "{text}");
        }
    }
}
