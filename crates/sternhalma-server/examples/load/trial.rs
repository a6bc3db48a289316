//! One run at one rate.
//!
//! Moves are sent on a fixed schedule, and one that goes late is timed from when it was due, so a
//! slow server cannot flatter itself by slowing the load. With several servers, a game's sockets are
//! spread over them, and each of its moves goes to the next. Afterwards the servers are killed, and a
//! new one is asked for every game.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio::task::{JoinSet, spawn_local};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::Result;
use crate::client::{Client, connect};
use crate::report::{Load, Report};
use crate::scripts::scripts;
use crate::server::Server;
use crate::site::{Site, Target};

const PLAYERS: usize = 2;
/// Games begin with up to this many moves played, as on a server that has been up for a while.
const HEAD_START: usize = 60;
const SETTLE: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
struct Game {
    id: String,
    token: String,
}

#[derive(Deserialize)]
struct State {
    played: Vec<String>,
}

/// One move of the trial.
struct Flight {
    due: Instant,
    /// The viewers who have yet to see it.
    awaited: usize,
    last_seen: Instant,
}

struct Table {
    game: Game,
    script: Rc<[String]>,
    head_start: usize,
    viewers: usize,
    query: &'static str,
    flights: RefCell<Vec<Flight>>,
}

pub async fn run(target: &Target, load: Load) -> Result<Report> {
    let site = Site::new(target).await?;
    let servers = site.start()?;
    let scripts = Vec::from_iter(scripts().into_iter().map(Rc::from));
    let opening =
        (0..load.games).map(|n| open(&servers, Rc::clone(&scripts[n % scripts.len()]), n, load));
    let tables: Rc<[Rc<Table>]> = stream::iter(opening)
        .buffered(50)
        .try_collect::<Vec<_>>()
        .await?
        .into();
    let mut movers = Vec::new();
    for _ in 0..load.movers {
        movers.push(try_join_all(servers.iter().map(|it| Client::new(&it.host))).await?);
    }

    sleep(SETTLE).await;
    let busy_time = || {
        servers
            .iter()
            .map(Server::busy_time)
            .sum::<Option<Duration>>()
    };
    let (start, busy_before) = (Instant::now() + SETTLE / 10, busy_time());
    let moves = load.rate * load.time.as_secs() as usize;
    let mut players = JoinSet::new();
    for (first, mut clients) in movers.into_iter().enumerate() {
        let tables = Rc::clone(&tables);
        players.spawn_local(async move {
            for n in (first..moves).step_by(load.movers) {
                let due = start + Duration::from_secs(n as u64) / load.rate as u32;
                let server = (n + n / load.games) % clients.len();
                tables[n % load.games]
                    .play(&mut clients[server], due)
                    .await?;
            }
            Result::Ok(clients)
        });
    }
    let movers: Result<Vec<_>> = players.join_all().await.into_iter().collect();
    let is_awaited = |table: &Rc<Table>| table.flights.borrow().iter().any(|it| it.awaited > 0);
    let given_up = Instant::now() + 15 * SETTLE;
    while tables.iter().any(is_awaited) && Instant::now() < given_up {
        sleep(SETTLE / 10).await;
    }
    let busy_time = busy_time()
        .zip(busy_before)
        .map(|(after, before)| after - before);
    let megabytes = servers
        .iter()
        .filter_map(Server::peak_megabytes)
        .reduce(f64::max);
    drop((servers, movers?));

    let flights = tables
        .iter()
        .map(|table| table.flights.take())
        .collect::<Vec<_>>();
    // The sockets must see that they are closed, to make room for another connection.
    sleep(SETTLE).await;
    let lost = count_lost(&site.start()?[0], &tables, &flights).await?;
    site.remove().await?;
    let latency = |flight: &Flight| match flight.awaited {
        0 => flight.last_seen - flight.due,
        _ => Duration::MAX,
    };
    let mut latencies = Vec::from_iter(flights.iter().flatten().map(latency));
    latencies.sort_unstable();
    Ok(Report {
        load,
        unseen: latencies.iter().filter(|&&it| it == Duration::MAX).count(),
        latencies,
        lost,
        megabytes,
        busy_time,
    })
}

async fn open(servers: &[Server], script: Rc<[String]>, n: usize, load: Load) -> Result<Rc<Table>> {
    let host = |viewer: usize| &servers[(n + viewer) % servers.len()].host;
    let head_start = n % HEAD_START;
    let record = format!("[First \"1\"]\n{}", script[..head_start].join(" "));
    let game = Client::new(host(0))
        .await?
        .json("POST /api/records", &record)
        .await?;
    let table = Rc::new(Table {
        game,
        script,
        head_start,
        viewers: (n..load.sockets).step_by(load.games).count(),
        query: if load.is_brief { "?brief=1" } else { "" },
        flights: RefCell::default(),
    });
    let (Game { id, token }, query) = (&table.game, table.query);
    for viewer in 0..table.viewers {
        let url = format!("ws://{}/api/games/{id}/live{query}", host(viewer));
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (mut socket, _) =
            client_async_with_config(url, connect(host(viewer)).await?, Some(config)).await?;
        if viewer < PLAYERS {
            let hello = format!(r#"{{"type":"hello","tokens":["{token}"]}}"#);
            socket.send(Message::text(hello)).await?;
        }
        spawn_local(view(Rc::clone(&table), socket));
    }
    Ok(table)
}

async fn view(table: Rc<Table>, mut socket: WebSocketStream<TcpStream>) {
    let mut seen = 0;
    while let Some(Ok(message)) = socket.next().await {
        // A new game has version 1, and nothing but moves changes it here.
        let made = version(&message).map_or(seen, |version| version - 1);
        let mut flights = table.flights.borrow_mut();
        for flight in flights.get_mut(seen..made).unwrap_or_default() {
            flight.awaited -= 1;
            flight.last_seen = Instant::now();
        }
        seen = made;
    }
}

/// Found without parsing the rest, which real viewers do on cores of their own.
fn version(message: &Message) -> Option<usize> {
    let state = message.to_text().ok()?.strip_prefix(r#"{"type":"state""#)?;
    let rest = state.split_once(r#""version":"#)?.1;
    rest.split_once(',')?.0.parse().ok()
}

impl Table {
    async fn play(&self, client: &mut Client, due: Instant) -> Result<()> {
        sleep_until(due).await;
        let ply = self.head_start + self.flights.borrow().len();
        self.flights.borrow_mut().push(Flight {
            due,
            awaited: self.viewers,
            last_seen: due,
        });
        let chosen = self
            .script
            .get(ply)
            .ok_or("the scripts are too short for this rate")?;
        let route = format!("POST /api/games/{}/moves{}", self.game.id, self.query);
        let body = format!(r#"{{"move":"{chosen}","ply":{ply}}}"#);
        client.call(&route, &self.game.token, &body).await.map(drop)
    }
}

async fn count_lost(
    server: &Server,
    tables: &[Rc<Table>],
    flights: &[Vec<Flight>],
) -> Result<usize> {
    let mut client = Client::new(&server.host).await?;
    let mut lost = 0;
    for (table, flights) in tables.iter().zip(flights) {
        let route = format!("GET /api/games/{}", table.game.id);
        let State { played } = client.json(&route, "").await?;
        let sent = &table.script[..table.head_start + flights.len()];
        let kept = sent
            .iter()
            .zip(&played)
            .take_while(|(sent, kept)| sent == kept);
        lost += sent.len() - kept.count();
    }
    Ok(lost)
}
