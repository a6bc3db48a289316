//! Measures the speed and strength of the `sternhalma` binary, and prints a Markdown table.

mod games;
mod perft;
mod programs;
mod races;
mod results;
mod settings;

use std::process::ExitCode;

use clap::{Parser, ValueEnum};

use crate::results::Results;
use crate::settings::{Section, Settings};

fn measure(section: Section, settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    match section {
        Section::Perft => perft::measure(settings, results),
        Section::Duel => games::duel(settings, results, 10, Some(0.9)),
        Section::FastDuel => games::duel(settings, results, 1, None),
        Section::Tables => games::tables(settings, results),
        Section::Races => races::measure(settings, results),
        Section::Levels => games::levels(settings, results),
        Section::Threads => games::threads(settings, results),
        Section::Finish => games::finish(settings, results),
        Section::Quick => games::quick(settings, results),
        Section::Teams => games::teams(settings, results),
    }
}

fn main() -> anyhow::Result<ExitCode> {
    // `cargo test --all-targets` runs this program too, but without `--bench`.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    let settings = Settings::parse();
    let mut sections = settings.sections.clone();
    if sections.is_empty() {
        sections.extend(Section::value_variants());
        sections.retain(|&section| section != Section::FastDuel);
    }
    let mut results = Results::start();
    for section in sections {
        measure(section, &settings, &mut results)?;
    }
    Ok(if results.has_failure() {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}
