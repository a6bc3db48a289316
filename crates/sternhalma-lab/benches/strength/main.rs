//! Measures the speed and strength of the `sternhalma` binary, and prints a Markdown table.

mod crowds;
mod games;
mod matches;
mod perft;
mod programs;
mod proof;
mod races;
mod results;
mod settings;
mod strangers;

use std::process::ExitCode;

use anyhow::Context;
use clap::{Parser, ValueEnum};

use crate::results::Results;
use crate::settings::{Section, Settings};

fn measure(section: Section, settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    match section {
        Section::Perft => perft::measure(settings, results),
        Section::Duel => games::duel(settings, results, 10, Some(0.9)),
        Section::FastDuel => games::duel(settings, results, 1, None),
        Section::Tables => games::tables(settings, results),
        Section::Ruler => {
            let ruler = settings
                .ruler
                .as_ref()
                .context("this section needs --ruler PROGRAM")?;
            games::ruler(settings, results, ruler)
        }
        Section::Strangers => games::strangers(settings, results),
        Section::Thought => crowds::thought(settings, results),
        Section::CrowdLevels => crowds::levels(settings, results),
        Section::Visitors => crowds::visitors(settings, results),
        Section::Proof => proof::measure(results),
        Section::Races => races::measure(settings, results),
        Section::Levels => games::levels(settings, results),
        Section::Child => games::child(settings, results),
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
    if let Some(stranger) = settings.stranger {
        return strangers::serve(stranger).map(|()| ExitCode::SUCCESS);
    }
    let mut sections = settings.sections.clone();
    if sections.is_empty() {
        sections.extend(Section::value_variants());
        sections.retain(|&section| section != Section::FastDuel);
        sections.retain(|&section| section != Section::Ruler || settings.ruler.is_some());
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
