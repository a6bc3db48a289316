//! The highest rate that each target holds. They take turns, so that whatever else the machine does
//! falls on all alike.

use std::time::Duration;

use crate::report::Load;
use crate::site::Target;
use crate::{Result, trial};

const TIME: Duration = Duration::from_secs(20);
/// The rate is found to within one part in so many, or to within the least step.
const PRECISION: usize = 8;
const LEAST_STEP: usize = 250;
const CEILING: usize = 16_000;

/// It doubles the rate until that is missed, and then bisects.
struct Search {
    held: usize,
    missed: Option<usize>,
}

impl Search {
    fn next_rate(&self, first: usize) -> Option<usize> {
        match self.missed {
            None => Some((2 * self.held).max(first)).filter(|&rate| rate <= CEILING),
            Some(missed) => {
                let step = LEAST_STEP.max(self.held / PRECISION);
                (missed - self.held > step).then(|| self.held.midpoint(missed))
            }
        }
    }
}

pub async fn run(targets: &[Target], full: Load) -> Result<bool> {
    let mut searches = Vec::from_iter(targets.iter().map(|_| Search {
        held: 0,
        missed: None,
    }));
    let first = 2 * full.rate;
    while searches
        .iter()
        .any(|search| search.next_rate(first).is_some())
    {
        for (target, search) in targets.iter().zip(&mut searches) {
            let Some(rate) = search.next_rate(first) else {
                continue;
            };
            let report = trial::run(
                target,
                Load {
                    rate,
                    time: TIME,
                    ..full
                },
            )
            .await?;
            println!("{target}: {report}");
            match report.holds() {
                true => search.held = rate,
                false => search.missed = Some(rate),
            }
        }
    }
    for (target, Search { held, .. }) in targets.iter().zip(&searches) {
        println!("{target}: the highest rate held for {TIME:?} is {held} moves a second");
    }
    Ok(searches.iter().all(|search| search.held >= full.rate))
}
