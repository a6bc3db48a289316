//! Loads servers on loopback, and reports what `docs/capacity.md` quotes.
//!
//!     cargo run --release --example load -- [PART]... [TARGET]... [--whole]
//!
//! The parts are `full`, `tenth`, `many`, `highest`, `club`, `start-up` and `greedy`. The first five run on
//! each target that is named: `--sqlite`, which is the default, `--program FILE` for another build of
//! `sternhalma`, or `--postgres PROCESSES`. `--whole` asks for whole states, not brief ones.
//! `--rate N` and `--seconds N` change `full`, and `--players N` gives `club` another number than 100,000.
//!
//! Each trial has new servers, in processes of their own, with their data under `TMPDIR`. That must
//! be on a real disk for the figures to mean anything.

mod client;
mod club;
mod greedy;
mod highest;
mod members;
mod report;
mod scripts;
mod server;
mod site;
mod start_up;
mod trial;

use std::num::NonZero;
use std::process::ExitCode;
use std::time::Duration;

use self::report::Load;
use self::site::Target;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The same as the program's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PARTS: [&str; 7] = [
    "full", "tenth", "many", "highest", "club", "start-up", "greedy",
];
const FULL: Load = Load {
    games: 2000,
    sockets: 10_000,
    movers: 2000,
    rate: 1000,
    time: Duration::from_secs(60),
    megabytes: 400.0,
    is_brief: true,
};
/// The files that a process needs besides its sockets.
const SPARE_FILES: usize = 400;

fn main() -> Result<ExitCode> {
    let (mut parts, mut targets, mut full) = (Vec::new(), Vec::new(), FULL);
    let mut players = club::PLAYERS;
    let mut args = std::env::args().skip(1);
    while let Some(arg) = args.next() {
        let mut value = || args.next().ok_or(format!("{arg} needs a value"));
        match arg.as_str() {
            server::COMMAND => return server::serve(&value()?).map(|()| ExitCode::SUCCESS),
            "--sqlite" => targets.push(Target::Sqlite),
            "--program" => targets.push(Target::Program(value()?.into())),
            "--postgres" => targets.push(Target::Postgres(value()?.parse::<usize>()?.max(1))),
            "--players" => players = value()?.parse()?,
            "--rate" => full.rate = value()?.parse::<NonZero<_>>()?.get(),
            "--seconds" => full.time = Duration::from_secs(value()?.parse::<NonZero<_>>()?.get()),
            "--whole" => full.is_brief = false,
            part if PARTS.contains(&part) => parts.push(arg),
            _ => {
                return Err(
                    format!("there is no part {arg}; the parts are {}", PARTS.join(", ")).into(),
                );
            }
        }
    }
    if parts.is_empty() {
        parts = PARTS.map(String::from).into();
    }
    if targets.is_empty() {
        targets.push(Target::Sqlite);
    }
    let files = rlimit::increase_nofile_limit(u64::MAX)?.try_into()?;
    // One thread, which leaves the other cores to the server.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let mut has_passed = true;
    for part in parts {
        let run = run(&part, &targets, full, files, players);
        has_passed &= tokio::task::LocalSet::new().block_on(&runtime, run)?;
    }
    Ok(if has_passed {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

/// `files` is how many a process may have open.
async fn run(
    part: &str,
    targets: &[Target],
    full: Load,
    files: usize,
    players: usize,
) -> Result<bool> {
    println!("== {part}");
    let load = match part {
        "full" => full,
        "tenth" => Load {
            games: 200,
            sockets: 1000,
            movers: 200,
            rate: 100,
            ..full
        },
        "many" => Load {
            games: 10_000,
            sockets: files.saturating_sub(SPARE_FILES).clamp(10_000, 20_000),
            movers: 100,
            rate: 2000,
            time: Duration::from_secs(30),
            megabytes: 600.0,
            ..full
        },
        "highest" => return highest::run(targets, full).await,
        "club" => return club::run(targets, players).await,
        "greedy" => return greedy::run().await,
        _ => return start_up::run().await,
    };
    let mut holds = true;
    for target in targets {
        let report = trial::run(target, load).await?;
        println!("{target}: {report}");
        holds &= report.holds();
    }
    Ok(holds)
}
