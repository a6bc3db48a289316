//! `sternhalma perft`.

use std::io::{self, Write};

use crate::start::StartArgs;

/// Far beyond any count that could finish. Memory grows with depth, so there has to be a limit.
const DEEPEST: i64 = 1000;

const EXAMPLES: &str = "\
Examples:
  sternhalma perft 4
  sternhalma perft 3 --players 6 --rules hops=long";

/// Count the lines of play of a given length, to check or time move generation.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// The number of moves in a line; a pass is one
    #[arg(value_parser = clap::value_parser!(u32).range(0..=DEEPEST))]
    depth: u32,

    #[command(flatten)]
    start: StartArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let lines = sternhalma::perft(&args.start.position()?, args.depth);
    Ok(writeln!(io::stdout(), "{lines}")?)
}
