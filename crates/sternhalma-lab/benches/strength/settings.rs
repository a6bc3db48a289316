//! The benchmark's command line.

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

use crate::strangers::Stranger;

/// Measures the engine against its floors, and fails if it falls below one.
#[derive(Clone, Parser)]
#[command(bin_name = "cargo bench --bench strength --")]
pub struct Settings {
    /// What to measure [default: all but duel-1ms, and ruler only with --ruler]
    pub sections: Vec<Section>,
    /// The full path of an earlier `sternhalma` program to measure against.
    #[arg(long, value_name = "PROGRAM")]
    pub ruler: Option<PathBuf>,
    /// Play this percentage of the usual games and races.
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub scale: u32,
    /// How many games to play at once.
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub concurrency: usize,
    /// Chooses the openings. Do not tune on the default.
    #[arg(long, default_value_t = 121)]
    pub seed: u64,
    /// The depth at which move generation is timed.
    #[arg(long, value_name = "N", default_value_t = 5)]
    pub perft_depth: u32,
    /// How often each perft is timed; the best time counts.
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    pub perft_runs: u32,
    /// Save each match's games in a folder under this one.
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    #[arg(long, hide = true)]
    bench: bool,
    #[arg(long, hide = true)]
    pub stranger: Option<Stranger>,
}

impl Settings {
    pub fn scaled(&self, count: usize) -> usize {
        (count * self.scale as usize).div_ceil(100)
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Section {
    /// Move generation against the yardstick's.
    Perft,
    /// Two players, 10 ms a move against the yardstick's 100 ms.
    Duel,
    /// The same at 1 ms a move.
    #[value(name = "duel-1ms")]
    FastDuel,
    /// One seat against a table of yardsticks.
    Tables,
    /// One seat against a table of an earlier program.
    Ruler,
    /// One seat against two opponents that are kept out of all training and tuning.
    Strangers,
    /// Ten times the time, in a crowd.
    Thought,
    /// Each level against a table of the one below.
    CrowdLevels,
    /// How many six-seat games are won because another player's peg was left in the goal.
    Visitors,
    /// The proof of solitaire's par.
    Proof,
    /// Solitaire races, at 100 ms and 5 ms a move.
    Races,
    /// Each level against the one below.
    Levels,
    /// A player who sees no chains of hops, against a table of level 1.
    Child,
    /// Two threads against one.
    Threads,
    /// Levels 1 to 7 finish their games at every table size.
    Finish,
    /// Quick games at every table size end soon, with a winner.
    Quick,
    /// Quick games of teams, and of three with 15 pegs, end with a filled goal.
    Teams,
}
