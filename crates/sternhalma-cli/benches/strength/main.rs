//! Measures the speed and strength of the `sternhalma` binary, and prints a Markdown table.

mod games;
mod perft;
mod programs;
mod races;
mod table;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};

use crate::table::Table;

/// Measures the engine against its floors, and fails if it falls below one.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench strength --")]
struct Settings {
    /// What to measure [default: all but duel-1ms]
    sections: Vec<Section>,
    /// Play this percentage of the usual games and races.
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    scale: u32,
    /// How many games to play at once.
    #[arg(long, value_name = "N", default_value_t = 1)]
    concurrency: usize,
    /// Chooses the openings. Do not tune on the default.
    #[arg(long, default_value_t = 121)]
    seed: u64,
    /// The depth at which move generation is timed.
    #[arg(long, value_name = "N", default_value_t = 5)]
    perft_depth: u32,
    /// How often each perft is timed; the best time counts.
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    perft_runs: u32,
    /// Save each match's games in a folder under this one.
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(long, hide = true)]
    bench: bool,
}

impl Settings {
    fn scaled(&self, count: usize) -> usize {
        (count * self.scale as usize).div_ceil(100)
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Section {
    /// Move generation against the yardstick's.
    Perft,
    /// Two players, 10 ms a move against the yardstick's 100 ms.
    Duel,
    /// The same at 1 ms a move.
    #[value(name = "duel-1ms")]
    FastDuel,
    /// One seat against a table of yardsticks.
    Tables,
    /// Solitaire races, at 100 ms and 5 ms a move.
    Races,
    /// Each level against the one below.
    Levels,
    /// Two threads against one.
    Threads,
    /// Levels 1 to 7 finish their games at every table size.
    Finish,
    /// Quick games at every table size end soon, with a winner.
    Quick,
}

fn measure(section: Section, settings: &Settings, table: &mut Table) -> anyhow::Result<()> {
    match section {
        Section::Perft => perft::measure(settings, table),
        Section::Duel => games::duel(settings, table, 10, Some(0.9)),
        Section::FastDuel => games::duel(settings, table, 1, None),
        Section::Tables => games::tables(settings, table),
        Section::Races => races::measure(settings, table),
        Section::Levels => games::levels(settings, table),
        Section::Threads => games::threads(settings, table),
        Section::Finish => games::finish(settings, table),
        Section::Quick => games::quick(settings, table),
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
    let mut table = Table::start();
    for section in sections {
        measure(section, &settings, &mut table)?;
    }
    Ok(if table.has_failure() {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}
