//! How long `sternhalma solve` takes to prove par.

use std::time::Instant;

use serde::Deserialize;

use crate::programs::{output_of, sternhalma};
use crate::results::Results;

const PAR: usize = 27;

#[derive(Deserialize)]
struct Answer {
    moves: Vec<String>,
    lower_bound: usize,
}

pub fn measure(results: &mut Results) -> anyhow::Result<()> {
    let mut command = sternhalma()?;
    let started = Instant::now();
    let output = output_of(command.args(["solve", "--json", "--seconds=3600"]))?;
    let Answer { moves, lower_bound } = serde_json::from_str(&output)?;
    let (length, seconds) = (moves.len(), started.elapsed().as_secs_f64());
    results.row(
        "The shortest game of solitaire, on one thread in the default memory",
        &format!("{length} moves, and none under {lower_bound}, in {seconds:.1} s"),
        Some((
            format!("{PAR}, proven in an hour"),
            (length, lower_bound) == (PAR, PAR),
        )),
    );
    Ok(())
}
