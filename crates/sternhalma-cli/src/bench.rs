//! `sternhalma bench`.

use std::io::{self, Write};
use std::time::Instant;

use clap::value_parser;
use sternhalma_engine::internals::Bench;

/// Print the search's speed, and a fingerprint that changes only when its behaviour does.
#[derive(clap::Args)]
pub struct Args {
    /// The depth at which each search stops.
    #[arg(long, value_name = "N", default_value_t = Bench::DEPTH, value_parser = value_parser!(u32).range(1..))]
    depth: u32,
    /// The number of nodes at which each search stops, if that comes sooner.
    #[arg(long, value_name = "N", default_value_t = Bench::NODES, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let bench = Bench::run(
        args.depth,
        args.nodes,
        &|| Box::new(Instant::now()),
        &|line| _ = writeln!(io::stderr(), "{line}"),
    );
    Ok(writeln!(io::stdout(), "{bench}")?)
}
