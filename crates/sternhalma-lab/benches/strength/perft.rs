//! The speed of move generation, as a multiple of the yardstick's.

use std::process::Command;
use std::time::Instant;

use anyhow::ensure;
use sternhalma::counts_with_avx512;

use crate::programs::{Ugi, output_of, sternhalma, yardstick};
use crate::results::Results;
use crate::settings::Settings;

fn floor() -> f64 {
    if counts_with_avx512() { 10.0 } else { 8.0 }
}

pub fn measure(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    let mut yardstick = Ugi::start(&mut Command::new(yardstick()?))?;
    let ratios = include_str!("speed.txt")
        .lines()
        .map(|position| ratio(settings, &mut yardstick, position))
        .collect::<anyhow::Result<Vec<f64>>>()?;
    let mean = ratios
        .iter()
        .product::<f64>()
        .powf(1.0 / ratios.len() as f64);
    let each: Vec<String> = ratios.iter().map(|ratio| format!("{ratio:.1}")).collect();
    results.row(
        &format!(
            "`perft {}` against the yardstick, geometric mean",
            settings.perft_depth
        ),
        &format!("{mean:.1}× ({})", each.join(", ")),
        Some((format!("{}×", floor()), mean >= floor())),
    );
    Ok(())
}

/// The programs take turns, so that a change in the machine's load falls on both. Our time
/// includes starting the process; the yardstick's does not.
fn ratio(settings: &Settings, yardstick: &mut Ugi, position: &str) -> anyhow::Result<f64> {
    let depth = settings.perft_depth.to_string();
    let (mut our_best, mut their_best) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..settings.perft_runs {
        let started = Instant::now();
        let theirs = yardstick.ask(
            &format!("position fen {position}\ngo perft {depth}"),
            "nodes",
        )?;
        their_best = their_best.min(started.elapsed().as_secs_f64());

        let mut program = sternhalma()?;
        let started = Instant::now();
        let ours = output_of(program.args(["perft", &depth, "--position", position]))?;
        our_best = our_best.min(started.elapsed().as_secs_f64());

        let ours = ours.trim();
        ensure!(
            ours == theirs,
            "we count {ours} lines and the yardstick {theirs} in {position}"
        );
    }
    eprintln!("perft {depth}: {our_best:.3} s against the yardstick's {their_best:.3} s");
    Ok(their_best / our_best)
}
