//! Loads a server on loopback, and reports what `docs/capacity.md` quotes.
//!
//!     cargo run --release --example load [full] [tenth] [highest] [start-up] [greedy]
//!
//! Each part has a new server, in a process of its own, with a data folder under `TMPDIR`. That
//! must be on a real disk for the figures to mean anything.

mod client;
mod greedy;
mod scripts;
mod server;
mod start_up;
mod trial;

use std::process::ExitCode;
use std::time::Duration;

use self::trial::Load;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const PARTS: [&str; 5] = ["full", "tenth", "highest", "start-up", "greedy"];
const FULL: Load = Load {
    games: 2000,
    rate: 1000,
    time: Duration::from_secs(60),
};
const TENTH: Load = Load {
    games: 200,
    rate: 100,
    ..FULL
};
const SEARCH_TIME: Duration = Duration::from_secs(20);
const SEARCH_STEP: usize = 250;
const SEARCH_CEILING: usize = 16_000;

fn main() -> Result<ExitCode> {
    let mut parts: Vec<String> = std::env::args().skip(1).collect();
    if let [command, data] = &parts[..]
        && command == server::COMMAND
    {
        return server::serve(data).map(|()| ExitCode::SUCCESS);
    }
    if let Some(unknown) = parts.iter().find(|part| !PARTS.contains(&part.as_str())) {
        return Err(format!(
            "there is no part {unknown}; the parts are {}",
            PARTS.join(", ")
        )
        .into());
    }
    if parts.is_empty() {
        parts = PARTS.map(String::from).into();
    }
    rlimit::increase_nofile_limit(u64::MAX)?;
    // One thread, which leaves the other cores to the server.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let mut has_passed = true;
    for part in parts {
        has_passed &= tokio::task::LocalSet::new().block_on(&runtime, run(&part))?;
    }
    Ok(if has_passed {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

async fn run(part: &str) -> Result<bool> {
    println!("== {part}");
    match part {
        "full" => holds(FULL).await,
        "tenth" => holds(TENTH).await,
        "highest" => highest_rate().await,
        "greedy" => greedy::run().await,
        _ => start_up::run().await,
    }
}

async fn holds(load: Load) -> Result<bool> {
    let report = trial::run(load).await?;
    println!("{report}");
    Ok(report.holds())
}

/// Doubles the rate until the full load's targets are missed, and then bisects.
async fn highest_rate() -> Result<bool> {
    let (mut held, mut missed) = (0, SEARCH_CEILING + SEARCH_STEP);
    let mut rate = 2 * FULL.rate;
    while missed - held > SEARCH_STEP {
        match holds(Load {
            rate,
            time: SEARCH_TIME,
            ..FULL
        })
        .await?
        {
            true => held = rate,
            false => missed = rate,
        }
        rate = if 2 * rate < missed {
            2 * rate
        } else {
            held.midpoint(missed)
        };
    }
    println!("highest rate held for {SEARCH_TIME:?}: {held} moves a second");
    Ok(held >= FULL.rate)
}
