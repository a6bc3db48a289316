//! Seeks, profiles and the leaderboard, on a site with many players and ten times as many games.

use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use serde_json::{Value, json};

use crate::Result;
use crate::client::Client;
use crate::members::{self, RATINGS, token};
use crate::report::{LATENCY_TARGET, percentile};
use crate::server::Server;
use crate::site::{Site, Target};

pub const PLAYERS: usize = 100_000;
const CLIENTS: usize = 4;
/// For each client.
const ROUNDS: usize = 250;
/// Seeks that stay open throughout, since nobody else wants their terms.
const UNMET_SEEKS: usize = 500;
const TASKS: [&str; 3] = ["a seek is paired", "a profile", "the leaderboard"];

pub async fn run(targets: &[Target], players: usize) -> Result<bool> {
    if players < 3 * RATINGS {
        return Err(format!("--players must be at least {}", 3 * RATINGS).into());
    }
    let mut holds = true;
    for target in targets {
        let (site, began) = (Site::new(target).await?, Instant::now());
        let games = members::fill(&site, players).await?;
        let filling = began.elapsed();
        println!("{target}: {players} players and {games} games, stored in {filling:.0?}");
        let servers = site.start()?;
        let mut client = Client::new(&servers[0].host).await?;
        for n in 0..UNMET_SEEKS {
            let terms = json!({"clock": {"seconds": 600 + n, "increment": 0}}).to_string();
            let token = token(2 * RATINGS + n);
            client.call("POST /api/seeks", &token, &terms).await?;
        }
        let visits = (0..CLIENTS).map(|n| visit(&servers[n % servers.len()], n, players));
        let rounds = try_join_all(visits).await?.concat();
        for (n, task) in TASKS.iter().enumerate() {
            let mut times = Vec::from_iter(rounds.iter().map(|round| round[n]));
            times.sort();
            let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(&times, percent));
            let verdict = if p99 < LATENCY_TARGET {
                "held"
            } else {
                "MISSED"
            };
            println!(
                "  {task}: median {median:.1?}, 99th percentile {p99:.1?}, worst {worst:.1?}: {verdict}"
            );
            holds &= p99 < LATENCY_TARGET;
        }
        drop(servers);
        site.remove().await?;
    }
    Ok(holds)
}

async fn ask(client: &mut Client, route: &str, token: &str, body: &str) -> Result<Value> {
    let reply = client.call(route, token, body).await?;
    Ok(serde_json::from_slice(&reply)?)
}

/// Client number `own` does each task in turn, without a pause, and returns how long each took.
async fn visit(server: &Server, own: usize, players: usize) -> Result<Vec<[Duration; 3]>> {
    let mut client = Client::new(&server.host).await?;
    let terms = json!({"clock": {"seconds": 300, "increment": own}, "rated": true}).to_string();
    let mut rounds = Vec::new();
    for round in 0..ROUNDS {
        // These two have the same rating, so neither waits for someone who suits them better.
        let first = (own * ROUNDS + round) % RATINGS;
        let [first, second] = [first, first + RATINGS].map(token);
        let seek = ask(&mut client, "POST /api/seeks", &first, &terms).await?;
        let route = format!("GET /api/seeks/{}", seek["id"].as_str().ok_or("no id")?);
        let began = Instant::now();
        client.call("POST /api/seeks", &second, &terms).await?;
        while ask(&mut client, &route, &first, "").await?["game"].is_null() {}
        let pairing = began.elapsed();

        let among = [players, members::regulars(players)][round % 2];
        let route = format!("GET /api/players/player{}", rand::random_range(..among));
        let began = Instant::now();
        let profile = ask(&mut client, &route, "", "").await?;
        let reading = began.elapsed();

        let began = Instant::now();
        let leaders = ask(&mut client, "GET /api/leaderboard", "", "").await?;
        rounds.push([pairing, reading, began.elapsed()]);
        if profile["games"][9].is_null() || leaders["daily"][49].is_null() {
            return Err("a profile or the leaderboard is not full".into());
        }
    }
    Ok(rounds)
}
