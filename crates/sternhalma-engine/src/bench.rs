//! Fixed searches, whose results show a change of behaviour and whose time shows one of speed.

use std::fmt;
use std::time::Duration;

use sternhalma::Game;

use crate::{Engine, Host, Level, Limits};

const SEED: u64 = 1;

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

/// The totals of the searches, and a fingerprint that is the same on every machine.
pub struct Bench {
    nodes: u64,
    time: Duration,
    results: String,
}

impl Bench {
    /// The depth at which each search stops by default.
    pub const DEPTH: u32 = 8;
    /// A depth costs far more at one table than at another, so nodes limit each search too.
    pub const NODES: u64 = 300_000;

    /// `start` starts a clock, and `tell` takes a line about each search.
    pub fn run(
        depth: u32,
        nodes: u64,
        start: &dyn Fn() -> Box<dyn Host>,
        tell: &dyn Fn(fmt::Arguments),
    ) -> Self {
        let limits = Limits::new(Level::MAX).with_depth(depth).with_nodes(nodes);
        let mut engine = Engine::new(SEED);
        let (mut nodes, mut time, mut results) = (0, Duration::ZERO, String::new());
        for (name, position) in POSITIONS {
            let game = Game::from_position(position.parse().expect("a test runs the bench"));
            engine.reset(SEED);
            let host = start();
            let report = engine.search_on(&game, &limits, 1, &*host).pop();
            let (report, elapsed) = (report.expect("no position is finished"), host.elapsed());
            let result = format!(
                "{name:<18} depth {:>2}  score {:>6}  {:<7} {:>9} nodes",
                report.depth, report.score, report.best, report.nodes
            );
            let speed = speed(report.nodes, elapsed);
            tell(format_args!("{result} {speed:>9} nps"));
            nodes += report.nodes;
            time += elapsed;
            results += &result;
        }
        Self {
            nodes,
            time,
            results,
        }
    }
}

impl fmt::Display for Bench {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (nodes, fingerprint) = (self.nodes, fnv1a(&self.results));
        let speed = speed(nodes, self.time);
        write!(f, "{nodes} nodes {speed} nps fingerprint {fingerprint:08x}")
    }
}

fn speed(nodes: u64, time: Duration) -> u64 {
    (nodes as f64 / time.as_secs_f64().max(1e-9)) as u64
}

/// The standard library's hash may change from one release of Rust to the next.
fn fnv1a(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}
