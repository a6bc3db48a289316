//! The time from launch to the first reply, with no games stored and with many.

use std::path::Path;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;

use crate::Result;
use crate::client::Client;
use crate::scripts::scripts;
use crate::server::{Server, show_megabytes};

const GAMES: usize = 100_000;
const MOVES: usize = 80;
const CLIENTS: usize = 100;
const LAUNCHES: usize = 51;
/// Launches differ from each other by about this much.
const NOISE: Duration = Duration::from_millis(2);

pub async fn run() -> Result<bool> {
    let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
    for (folder, games) in folders.iter().zip([0, GAMES]) {
        fill(folder.path(), games).await?;
    }
    // In turn, so that whatever else the machine does falls on both alike.
    let mut launches = [Vec::new(), Vec::new()];
    for _ in 0..LAUNCHES {
        for (folder, launches) in folders.iter().zip(&mut launches) {
            launches.push(launch(folder.path()).await?);
        }
    }
    let medians = launches.map(|mut launches| {
        launches.sort_by_key(|&(time, _)| time);
        launches[LAUNCHES / 2]
    });
    for ((folder, games), (time, memory)) in folders.iter().zip([0, GAMES]).zip(medians) {
        let size = std::fs::metadata(folder.path().join("games.db"))?.len() / 1_000_000;
        println!(
            "{games} games ({size} MB on disk): first reply after {time:.1?}, memory {}",
            show_megabytes(memory)
        );
    }
    Ok(medians[1].0 <= medians[0].0 + NOISE)
}

async fn fill(data: &Path, games: usize) -> Result<()> {
    let server = Server::start(data)?;
    let records: Vec<String> = scripts()
        .iter()
        .map(|script| script[..MOVES].join(" "))
        .collect();
    let upload = async |_| -> Result<()> {
        let mut client = Client::new(&server.host).await?;
        for record in records.iter().cycle().take(games / CLIENTS) {
            client.call("POST /api/records", "", record).await?;
        }
        Ok(())
    };
    try_join_all((0..CLIENTS).map(upload)).await?;
    server.stop()
}

async fn launch(data: &Path) -> Result<(Duration, Option<f64>)> {
    let started = Instant::now();
    let server = Server::start(data)?;
    Client::new(&server.host)
        .await?
        .call("GET /healthz", "", "")
        .await?;
    let measured = (started.elapsed(), server.peak_megabytes());
    server.stop()?;
    Ok(measured)
}
