//! A quiet player's waits, beside a client that takes all that its limits allow.

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::sleep;
use tokio_tungstenite::client_async;

use crate::Result;
use crate::client::{Client, connect};
use crate::scripts::scripts;
use crate::server::Server;

const GREEDY: &str = "192.0.2.1";
const QUIET: &str = "192.0.2.2";
/// For a move of level 2.
const TARGET: Duration = Duration::from_secs(1);
const SETTLE: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(100);
const REVIEWED_MOVES: usize = 40;

#[derive(Clone, Copy, Debug)]
enum Greed {
    Nothing,
    Reviews,
    Analyses,
    CrowdedAnalyses,
    TimedGames,
    Chat,
}

pub async fn run() -> Result<bool> {
    use Greed::*;

    println!("beside a client with: the median and the worst wait");
    let mut holds = true;
    for greed in [
        Nothing,
        Reviews,
        Analyses,
        CrowdedAnalyses,
        TimedGames,
        Chat,
    ] {
        let data = tempfile::tempdir()?;
        let server = Server::start_proxied(data.path())?;
        let _requests = take(greed, &server.host).await?;
        sleep(SETTLE).await;

        // A refusal of anything that the quiet player asks for is an error.
        let mut quiet = Client::proxied(&server.host, QUIET).await?;
        let hints = hints(&mut quiet).await?;
        let low = replies(&mut quiet, &server.host, 2, 25).await?;
        let top = replies(&mut quiet, &server.host, 8, 3).await?;
        let review = review(&mut quiet).await?;
        holds &= low.iter().all(|&wait| wait < TARGET);
        let [low, top, hints] = [low, top, hints].map(|mut waits| {
            waits.sort_unstable();
            format!(
                "{:.1?}, {:.1?}",
                waits[waits.len() / 2],
                waits[waits.len() - 1]
            )
        });
        println!(
            "{greed:?}: level 2 {low}; level 8 {top}; hint {hints}; review of {REVIEWED_MOVES} moves {review:.1?}"
        );
    }
    Ok(holds)
}

/// The requests go on until what this returns is dropped.
async fn take(greed: Greed, host: &str) -> Result<JoinSet<()>> {
    let mut client = Client::proxied(host, GREEDY).await?;
    let analyses = |count, line| {
        (
            count,
            "POST /api/analysis".to_owned(),
            json!({"line": line}),
        )
    };
    let mut token = String::new();
    let (count, route, body) = match greed {
        Greed::Nothing => return Ok(JoinSet::new()),
        Greed::Reviews => {
            for script in scripts().iter().cycle().take(64) {
                let game = Game::open(&mut client, &script[..70]).await?;
                game.post(&mut client, "review", json!({})).await?;
            }
            return Ok(JoinSet::new());
        }
        Greed::TimedGames => {
            for _ in 0..120 {
                let new = json!({"seats": ["human", "computer:8"], "move_seconds": 1});
                Game::create(&mut client, new).await?;
            }
            return Ok(JoinSet::new());
        }
        Greed::Analyses => analyses(260, json!({})),
        Greed::CrowdedAnalyses => analyses(30, json!({"players": 6, "rules": "hops=long"})),
        Greed::Chat => {
            let game = Game::create(&mut client, json!({"seats": ["human"]})).await?;
            token.clone_from(&game.token);
            (
                1,
                format!("POST {}/chat", game.path),
                json!({"text": "🙂".repeat(500)}),
            )
        }
    };
    let mut requests = JoinSet::new();
    for _ in 0..count {
        let mut client = Client::proxied(host, GREEDY).await?;
        let (route, token, body) = (route.clone(), token.clone(), body.to_string());
        requests.spawn_local(async move {
            loop {
                if client.call(&route, &token, &body).await.is_err() {
                    sleep(PAUSE).await;
                }
            }
        });
    }
    Ok(requests)
}

struct Game {
    path: String,
    token: String,
}

impl Game {
    fn of(created: &Value) -> Result<Self> {
        let text = |field: &str| created[field].as_str().ok_or("no game was made");
        Ok(Self {
            path: format!("/api/games/{}", text("id")?),
            token: text("token")?.to_owned(),
        })
    }

    async fn create(client: &mut Client, new: Value) -> Result<Self> {
        Self::of(&client.json("POST /api/games", &new.to_string()).await?)
    }

    async fn open(client: &mut Client, moves: &[String]) -> Result<Self> {
        Self::of(&client.json("POST /api/records", &moves.join(" ")).await?)
    }

    async fn post(&self, client: &mut Client, action: &str, body: Value) -> Result<Value> {
        let route = format!("POST {}/{action}", self.path);
        let reply = client.call(&route, &self.token, &body.to_string()).await?;
        Ok(serde_json::from_slice(&reply)?)
    }
}

/// From sending each move to seeing the computer's reply on a socket.
async fn replies(
    client: &mut Client,
    host: &str,
    level: u8,
    count: usize,
) -> Result<Vec<Duration>> {
    let new = json!({"seats": ["human", format!("computer:{level}")], "first": 1});
    let game = Game::create(client, new).await?;
    let url = format!("ws://{host}{}/live", game.path);
    let (mut socket, _) = client_async(url, connect(host).await?).await?;
    let mut state_at = async |ply| -> Result<Value> {
        loop {
            let frame = socket.next().await.ok_or("the socket closed")??;
            let mut message: Value = serde_json::from_slice(&frame.into_data()).unwrap_or_default();
            if message["state"]["played"].as_array().map(Vec::len) == Some(ply) {
                return Ok(message["state"].take());
            }
        }
    };
    let (mut state, mut waits) = (state_at(0).await?, Vec::new());
    for ply in (0..2 * count).step_by(2) {
        sleep(PAUSE).await;
        let (sent, chosen) = (
            Instant::now(),
            json!({"move": state["legal"][0], "ply": ply}),
        );
        game.post(client, "moves", chosen).await?;
        state = state_at(ply + 2).await?;
        waits.push(sent.elapsed());
    }
    Ok(waits)
}

async fn hints(client: &mut Client) -> Result<Vec<Duration>> {
    let mut waits = Vec::new();
    for script in &scripts()[..5] {
        let game = Game::open(client, &script[..20]).await?;
        let sent = Instant::now();
        game.post(client, "hint", json!({})).await?;
        waits.push(sent.elapsed());
    }
    Ok(waits)
}

async fn review(client: &mut Client) -> Result<Duration> {
    let game = Game::open(client, &scripts()[0][..REVIEWED_MOVES]).await?;
    let (sent, route) = (Instant::now(), format!("GET {}/review", game.path));
    game.post(client, "review", json!({})).await?;
    while client.json::<Value>(&route, "").await?["status"] != "complete" {
        sleep(PAUSE).await;
    }
    Ok(sent.elapsed())
}
