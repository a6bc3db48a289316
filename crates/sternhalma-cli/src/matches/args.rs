//! The command line of `sternhalma match`.

use std::path::PathBuf;

use clap::value_parser;
use sternhalma::{Players, Rules};

use super::engine_args::EngineArgs;
use super::sprt::Sprt;

const KEYS_AND_EXAMPLES: &str = "\
Engine keys:
  cmd=PATH arg=WORD...         The program and its arguments [default: this program's engine]
  name=TEXT                    Its name in the report and the records
  movetime=MS nodes=N depth=N  Its limits for a move [default: movetime=100]
  time=MS inc=MS               Its clock for a game, and what each move adds
  option.NAME=VALUE            A UGI option
  seats=N                      How many seats it holds [default: one, or one team's]

Examples:
  sternhalma match --engine option.Level=5 --engine option.Level=4
  sternhalma match --players 6 --each movetime=20 --engine --engine cmd=./rival --save games
  sternhalma match --players 4 --rules teams=2 --engine --engine option.Level=6
  sternhalma match --sprt 0,20 --each movetime=5 --engine --engine cmd=./old arg=engine";

/// Play UGI engines against each other and report their strength.
#[derive(clap::Args)]
#[command(after_help = KEYS_AND_EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    pub engines: EngineArgs,
    /// Settings for every engine that does not give its own.
    #[arg(long, value_name = "KEY=VALUE", num_args = 1..)]
    pub each: Vec<String>,
    /// The number of seats: 2, 3, 4 or 6. By default it is the fewest that the rules allow.
    #[arg(long, value_name = "N")]
    pub players: Option<Players>,
    /// Other rules than the standard ones, such as blocking=swap,hops=long.
    #[arg(long, value_name = "TEXT")]
    pub rules: Option<Rules>,
    /// How many games, rounded up so that each opening is played from every seat, or by every
    /// team [default: 100, or 100000 with --sprt].
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub games: Option<u32>,
    /// Chooses the openings and the engines' seeds [default: random].
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Random forward moves for each player before the engines take over.
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(..=20))]
    pub opening_moves: u8,
    /// How many games to play at once.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    pub concurrency: u16,
    /// Stop once a sequential test can tell whether the first engine leads by ELO0 or by ELO1.
    #[arg(
        long,
        value_name = "ELO0,ELO1[,ALPHA,BETA]",
        allow_hyphen_values = true
    )]
    pub sprt: Option<Sprt>,
    /// How far an engine may overrun its time in a whole game before it forfeits [default: a tenth
    /// of its clock, or five times its movetime and at least 100].
    #[arg(long, value_name = "MS")]
    pub margin: Option<u32>,
    /// How long to wait for an answer that has no time limit.
    #[arg(long, value_name = "MS", default_value_t = 60_000, value_parser = value_parser!(u32).range(1..))]
    pub timeout: u32,
    /// Save each game as a record in this folder.
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    /// Print the report as JSON.
    #[arg(long)]
    pub json: bool,
}
