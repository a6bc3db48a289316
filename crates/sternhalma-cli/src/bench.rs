//! `sternhalma bench`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Context;
use clap::value_parser;
use sternhalma::Game;
use sternhalma_engine::{Engine, Level, Limits};

const SEED: u64 = 1;
const DEFAULT_DEPTH: u32 = 8;
/// A depth costs far more at one table than at another, so nodes limit each search too.
const DEFAULT_NODES: u64 = 300_000;

#[rustfmt::skip]
const POSITIONS: [(&str, &str); 9] = [
    ("solitaire race", "./../.../..../............./............/.........../........../........./........../..1111111../...11......./....1......../..../.../../. 1"),
    ("2 players, start", "1/11/111/1111/............./............/.........../........../........./........../.........../............/............./4444/444/44/4 1"),
    ("2 players, middle", "./../.../.1../...11...1..../...1..4.1.../.....1...../....4...../...41..../......4.../....4.4.4../....1...4.../............./..1./.../44/. 1"),
    ("3 players, start", "1/11/111/1111/............./............/.........../........../........./5........3/55.......33/555......333/5555.....3333/..../.../../. 1"),
    ("3 players, middle", "./11/.../1.../............./....11.3..../.....11.1../.5..35..../5.5.1.35./.........1/......33.../5......5.3.3/.5..5533...3./..../.../../. 1"),
    ("4 players, start", "1/11/111/1111/.........2222/.........222/.........22/.........2/........./5........./55........./555........./5555........./4444/444/44/4 1"),
    ("4 players, middle", "./.1/1../...1/....22.2...../.....11.42.2/.........5./45..4..25./5...1.2.2/..5.444.../..5.1.45.../5..2....1.../.25.4.45...../.1../.1./.4/. 2"),
    ("6 players, start", "1/11/111/1111/6666.....2222/666......222/66.......22/6........2/........./5........3/55.......33/555......333/5555.....3333/4444/444/44/4 1"),
    ("6 players, middle", "./4./.1./..4./.3133.6..4.2./6.4263.4..25/631...3..5./.24.6...15/6.1.21.5./15...1.4.3/..5.5.22.5./25..1....363/.2....563626./..../4.4/.1/4 5"),
];

/// Print the search's speed, and a fingerprint that changes only when its behaviour does.
#[derive(clap::Args)]
pub struct Args {
    /// The depth at which each search stops.
    #[arg(long, value_name = "N", default_value_t = DEFAULT_DEPTH, value_parser = value_parser!(u32).range(1..))]
    depth: u32,
    /// The number of nodes at which each search stops, if that comes sooner.
    #[arg(long, value_name = "N", default_value_t = DEFAULT_NODES, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let limits = Limits::new(Level::MAX)
        .with_depth(args.depth)
        .with_nodes(args.nodes);
    let mut engine = Engine::new(SEED);
    let (mut nodes, mut time, mut results) = (0, Duration::ZERO, String::new());
    for (name, position) in POSITIONS {
        let game = Game::from_position(position.parse()?);
        engine.reset(SEED);
        let started = Instant::now();
        let report = engine
            .search(&game, &limits, &started)
            .context("a bench position is finished")?;
        let elapsed = started.elapsed();

        let result = format!(
            "{name:<18} depth {:>2}  score {:>6}  {:<7} {:>9} nodes",
            report.depth, report.score, report.best, report.nodes
        );
        let _ = writeln!(
            io::stderr(),
            "{result} {:>9} nps",
            speed(report.nodes, elapsed)
        );
        nodes += report.nodes;
        time += elapsed;
        results += &result;
    }
    let (speed, fingerprint) = (speed(nodes, time), fnv1a(&results));
    Ok(writeln!(
        io::stdout(),
        "{nodes} nodes {speed} nps fingerprint {fingerprint:08x}"
    )?)
}

fn speed(nodes: u64, time: Duration) -> u128 {
    u128::from(nodes) * 1_000_000_000 / time.as_nanos().max(1)
}

/// The standard library's hash may change from one release of Rust to the next.
fn fnv1a(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}
